/** Dates are local, and written YYYY-MM-DD. */
const twoFigures = (number: number) => String(number).padStart(2, "0");

export function localDate(moment: Date): string {
  return [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()].map(twoFigures).join("-");
}

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Months are written YYYY-MM. */
export function monthAfter(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function daysOfMonth(month: string): string[] {
  return Array.from({ length: 31 }, (_, index) => `${month}-${twoFigures(index + 1)}`).filter(
    isDate,
  );
}

/** From 1 for Monday. */
export const weekdayOf = (date: string) => new Date(date).getUTCDay() || 7;

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
}

const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

export const monthName = (month: string) =>
  `${MONTHS[Number(month.slice(5)) - 1]} ${month.slice(0, 4)}`;

/** Such as "25 Dec". Not by Intl, whose first use can stall the page while its tables load. */
export function shortDate(date: string): string {
  const [, month = 1, day] = date.split("-").map(Number);
  return `${day} ${MONTHS[month - 1]?.slice(0, 3)}`;
}

/** Such as "4:07" or "1:04:07". */
export function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoFigures(minutes)}` : minutes}:${twoFigures(seconds % 60)}`;
}
