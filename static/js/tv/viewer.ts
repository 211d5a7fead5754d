import { boot, readBoot } from "../core/boot.ts";
import { noteAskedLanguage, servedTranslator } from "../core/language.ts";
import { createMemory } from "../core/memory.ts";
import { createStore } from "../core/store.ts";
import { createViewer, titleWith, viewReducer } from "../ui/viewer.ts";

/** The TV's page and the organiser's both begin with this. */
export async function openSharedScreen() {
  readBoot();
  noteAskedLanguage();
  const viewer = createViewer(createStore(viewReducer(servedTranslator())), createMemory());
  titleWith(viewer, (t) => t("title.screen", { code: boot.code }));
  await viewer.setLanguage();
  return viewer;
}
