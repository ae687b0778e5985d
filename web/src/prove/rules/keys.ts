/** Each rule's key, by LEGUP's id. Shift turns a split's key into the matching contradiction's. */
export const RULE_KEYS: Record<string, string> = {
  "SUDO-BASC-0002": "L",
  "SUDO-BASC-0003": "D",
  "SUDO-CASE-0001": "P",
  "SUDO-CASE-0002": "B",
  "SUDO-CASE-0003": "R",
  "SUDO-CASE-0004": "C",
  "SUDO-CONT-0001": "Shift+B",
  "SUDO-CONT-0002": "Shift+R",
  "SUDO-CONT-0003": "Shift+C",
  "SUDO-CONT-0004": "Shift+P",
  "SUDO-CONT-0005": "X",
  MERGE: "M",
};
