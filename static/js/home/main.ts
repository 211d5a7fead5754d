// The entry point of the home page. The server wrote the page, and this makes its buttons work.
import { reloadInLanguage, servedTranslator } from "../core/language.ts";
import { find } from "../ui/find.ts";
import "../ui/page.css";
import { boot, readBoot } from "../core/boot.ts";
import { request } from "../core/http.ts";
import { createMemory } from "../core/memory.ts";
import { tabStorage } from "../core/storage.ts";
import { isComposing } from "../ui/input/composing.ts";
import { codeIn, secretIn } from "./typed-code.ts";
import { welcomeBack } from "./welcome-back.tsx";

readBoot();
reloadInLanguage();
const t = servedTranslator();
const memory = createMemory();

const field = (id: string) => find(`#${id}`, HTMLInputElement);
const [name, code, problem] = [field("name"), field("code"), find("#problem", Element)];
// Changing the language loads the page again, and what was typed comes along.
const [typedName, typed] = JSON.parse(tabStorage.get("typed") || "[]");
tabStorage.set("typed", "");
name.value ||= typedName || memory.usualName();
if (typed) code.value = typed;

/** A refusal, and the field that could mend it. */
class Problem extends Error {
  constructor(
    code: string,
    readonly fieldId = "",
  ) {
    super(code);
  }
}

const typedCode = () => codeIn(code.value, boot.codes);

async function roomAt(path: string, options: RequestInit, fieldId: string): Promise<string> {
  const response = await request(`${boot.base}/api/rooms${path}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Problem(answer.error, fieldId);
  return `${boot.base}/r/${answer.code}`;
}

/** `organiser` is the token of someone who will run the room without a seat. */
function create(organiser?: string) {
  const body = JSON.stringify({
    password: boot.needs_password ? field("password").value : undefined,
    organiser,
    language: boot.lang,
    preset: organiser && "party",
    settings: { word: t("word.offered") },
  });
  const headers = { "content-type": "application/json" };
  return roomAt("", { method: "POST", headers, body }, "password");
}

function lookUp() {
  if (!typedCode()) throw new Problem("no_code", "code");
  return roomAt(`/${typedCode()}`, {}, "code");
}

// The room page is told the name in the fragment, which needs no storage and reaches no log.
const fragment = (fields: Record<string, string>) => `#${new URLSearchParams(fields)}`;
const language = new URLSearchParams(location.search).has("lang") ? `?lang=${boot.lang}` : "";

// A closed list changes at each arrow key, so a keyboard's choice waits for Enter or Tab.
const languages = find("#language", HTMLSelectElement);
let browsing = false;
function changeLanguage() {
  if (browsing || languages.value === boot.lang) return;
  tabStorage.set("typed", JSON.stringify([name.value, code.value]));
  reloadInLanguage(languages.value);
}
languages.addEventListener("keydown", ({ key }) => {
  browsing = key !== "Enter" && key !== "Tab";
  changeLanguage();
});
languages.addEventListener("pointerdown", () => {
  browsing = false;
});
languages.addEventListener("change", changeLanguage);
changeLanguage(); // One may have been picked before this script came.

let busy = false;
addEventListener("pageshow", () => {
  busy = false;
  welcomeBack(memory);
});

function leadsTo(id: string, event: string, destination: () => Promise<string>) {
  find(`#${id}`, Element).addEventListener(event, async (tap) => {
    tap.preventDefault();
    if (busy) return;
    busy = true;
    try {
      location.assign(await destination());
    } catch (error) {
      busy = false;
      problem.textContent = t.explain(error instanceof Problem ? error.message : "offline");
      if (error instanceof Problem) document.getElementById(error.fieldId)?.focus();
    }
  });
}

leadsTo("create", "submit", async () => {
  if (!name.value.trim()) throw new Problem("no_name", "name");
  return (await create()) + language + fragment({ name: name.value });
});
leadsTo("join", "submit", async () => {
  const link = secretIn(code.value);
  return (await lookUp()) + language + fragment(link ? { link } : { name: name.value });
});
for (const [id, practise] of Object.entries({ practise: "pig", "practise-party": "party" })) {
  leadsTo(id, "click", async () => {
    const fields = { name: name.value.trim() || t("home.nameless"), practise };
    return (await create()) + language + fragment(fields);
  });
}
leadsTo("run", "click", async () => {
  const room = await create(memory.seatToken());
  return `${room}/run${language}${fragment({ setup: "1", ...memory.tokenToCarry() })}`;
});
leadsTo("tv", "click", async () => `${await (typedCode() ? lookUp() : create())}/tv${language}`);

// The rules of Party link here. The address is cleaned, so that going back starts no second game.
if (location.hash === "#practise-party") {
  history.replaceState(history.state, "", location.pathname + location.search);
  find("#practise-party", HTMLElement).click();
}

if (location.hash === "#deleted") {
  history.replaceState(history.state, "", location.pathname + location.search);
  problem.textContent = t("delete_room.done");
}

// Someone who types a code and then their name means to join. A dead link's code is not theirs.
const joining = () => !!typedCode() && code.value !== code.defaultValue;
const showIntent = () => document.body.classList.toggle("joining", joining());
code.addEventListener("input", showIntent);
showIntent();
const joinButton = find("#join button", HTMLElement);
name.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || isComposing(event) || !joining()) return;
  event.preventDefault();
  joinButton.click();
});

// The page has started, and now does what was asked of it while this script was on its way.
const tapped = document.querySelector<HTMLElement>("[aria-busy]");
find("main", Element).classList.remove("splash");
tapped?.removeAttribute("aria-busy");
// Enter in the name's field pressed the button under it, whatever code had been typed.
const meansToJoin = tapped?.matches("#create *") && document.activeElement === name && joining();
(meansToJoin ? joinButton : tapped)?.click();
