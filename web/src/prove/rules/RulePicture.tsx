import type { Rule } from "../state/report";

/** Nine cells, row by row. A letter is a shaded cell: `n` a digit, `q` a guess, `x` a cross. */
const SKETCHES: Record<string, string> = {
  "SUDO-BASC-0002": "   ×n×   ",
  "SUDO-BASC-0003": "1234n6789",
  "SUDO-CASE-0001": "    ?    ",
  "SUDO-CASE-0002": "q2qq7q1qq",
  "SUDO-CASE-0003": "   qqq   ",
  "SUDO-CASE-0004": " q  q  q ",
  "SUDO-CONT-0001": "x2xx7x1xx",
  "SUDO-CONT-0002": "   xxx   ",
  "SUDO-CONT-0003": " x  x  x ",
  "SUDO-CONT-0004": "    x    ",
  "SUDO-CONT-0005": "   n n   ",
};

const SHADED: Record<string, string> = { n: "5", q: "5", x: "×", "?": "?" };

export function RulePicture({ rule }: { rule: Rule }) {
  const sketch = SKETCHES[rule.id];
  return (
    <svg class="picture" data-group={rule.group} viewBox="-1 -1 38 38" aria-hidden="true">
      {sketch ? (
        [...sketch].map((mark, at) => (
          <g
            key={at}
            class={mark in SHADED ? "shaded" : ""}
            transform={`translate(${(at % 3) * 12} ${Math.floor(at / 3) * 12})`}
          >
            <rect width="12" height="12" />
            <text x="6" y="6.3">
              {SHADED[mark] ?? mark}
            </text>
          </g>
        ))
      ) : (
        <path d="M7 4v5c0 9 11 6 11 15 0-9 11-6 11-15V4M18 24v9M14 29l4 4 4-4" />
      )}
    </svg>
  );
}
