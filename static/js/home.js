// The front door. The server wrote the page; this makes its buttons work.
import { explain, followLanguage, t } from "./catalogue.js";
import { boot, browser } from "./page.js";

followLanguage();

const field = (/** @type {string} */ id) =>
  /** @type {HTMLInputElement} */ (document.getElementById(id));
const [name, code, problem] = [field("name"), field("code"), field("problem")];
name.value ||= browser.get("name") ?? "";

/** A refusal, and the field that could mend it. */
class Problem extends Error {
  /** @param {string} code @param {string} [fieldId] */
  constructor(code, fieldId = "") {
    super(code);
    this.fieldId = fieldId;
  }
}

/** The code in whatever was typed or pasted, a whole link included. */
function typedCode() {
  const text = code.value.normalize("NFKC").replace(/%2F/gi, "/").replace(/%20/g, " ");
  const inLink = text.match(/\/r\/((?:[\s-]*[a-z]){5})/i)?.[1];
  return (inLink ?? text).replace(/[^a-z]/gi, "").toUpperCase();
}

/** @type {(path: string, request: RequestInit, fieldId: string) => Promise<string>} */
async function roomAt(path, request, fieldId) {
  const response = await fetch(`${boot.base}/api/rooms${path}`, request);
  const answer = await response.json();
  if (!response.ok) throw new Problem(answer.error, fieldId);
  return `${boot.base}/r/${answer.code}`;
}

function create() {
  const body = JSON.stringify({ password: field("password")?.value });
  const headers = { "content-type": "application/json" };
  return roomAt("", { method: "POST", headers, body }, "password");
}

function find() {
  if (!typedCode()) throw new Problem("no_code", "code");
  return roomAt(`/${typedCode()}`, {}, "code");
}

// In the fragment, so that it needs no storage and reaches no log.
const wish = (/** @type {Record<string, string>} */ fields) => `#${new URLSearchParams(fields)}`;
const language = new URLSearchParams(location.search).has("lang") ? `?lang=${boot.lang}` : "";

let busy = false;
addEventListener("pageshow", () => {
  busy = false;
});

/** @type {(id: string, event: string, destination: () => Promise<string>) => void} */
function leadsTo(id, event, destination) {
  field(id).addEventListener(event, async (tap) => {
    tap.preventDefault();
    if (busy) return;
    busy = true;
    try {
      location.assign(await destination());
    } catch (error) {
      busy = false;
      problem.textContent = explain(error instanceof Problem ? error.message : "offline");
      if (error instanceof Problem) document.getElementById(error.fieldId)?.focus();
    }
  });
}

leadsTo("create", "submit", async () => {
  if (!name.value.trim()) throw new Problem("no_name", "name");
  return (await create()) + language + wish({ name: name.value });
});
leadsTo("join", "submit", async () => (await find()) + language + wish({ name: name.value }));
leadsTo("practise", "click", async () => {
  const fields = { name: name.value.trim() || t("home.nameless"), practise: "1" };
  return (await create()) + language + wish(fields);
});
leadsTo("tv", "click", async () => `${await (typedCode() ? find() : create())}/tv${language}`);

// Someone who types a code and then their name means to join. A dead link's code is not theirs.
const joining = () => !!typedCode() && code.value !== code.defaultValue;
code.addEventListener("input", () => document.body.classList.toggle("joining", joining()));
name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !joining()) return;
  event.preventDefault();
  code.form?.requestSubmit();
});
