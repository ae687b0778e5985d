/** Dates are local, and written YYYY-MM-DD. */
const twoFigures = (number: number) => String(number).padStart(2, "0");

export function localDate(moment: Date): string {
  return [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()].map(twoFigures).join("-");
}

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
}

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** Such as "25 Dec". Not by Intl, whose first use can stall the page while its tables load. */
export function shortDate(date: string): string {
  const [, month = 1, day] = date.split("-").map(Number);
  return `${day} ${MONTHS[month - 1]}`;
}

/** Such as "4:07" or "1:04:07". */
export function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoFigures(minutes)}` : minutes}:${twoFigures(seconds % 60)}`;
}
