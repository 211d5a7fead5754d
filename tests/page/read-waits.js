// For test_waits.py. Answers each line, a `state`, with what the page would say and offer.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createTranslator } from "../../static/js/core/translator.ts";
import { waitText, wayOn, whoCanAct } from "../../static/js/ui/status/waits.ts";

const catalogue = new URL("../../static/locales/en.json", import.meta.url);
const t = createTranslator("en", JSON.parse(readFileSync(catalogue, "utf8")));

for await (const line of createInterface({ input: process.stdin })) {
  const room = JSON.parse(line);
  const screen = {
    text: waitText(t, room),
    who: whoCanAct(t, room),
    event: wayOn(t, room)?.event ?? null,
  };
  process.stdout.write(`${JSON.stringify(screen)}\n`);
}
