// The oldest browsers that are supported, which package.json lists.
import browserslist from "browserslist";

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

/** The oldest version of each browser, such as `{safari_ios: "15.0"}`. */
export const floor = Object.fromEntries(
  // The list has each browser's newest version first, so the oldest is the one that stays.
  browserslist().map((entry) => {
    const [name, versions] = entry.split(" ");
    return [MDN_NAMES[name] ?? name, versions.split("-")[0]];
  }),
);

/** With these options, esbuild rewrites newer syntax for them, and fails where it cannot. */
export const SYNTAX = {
  // esbuild has no data for Samsung Internet, whose syntax is that of a later Chrome than ours.
  target: [`chrome${floor.chrome}`, `firefox${floor.firefox}`, `ios${floor.safari_ios}`],
  // All have had `\p{…}` since Firefox 78. esbuild waits for the newest Unicode's property names.
  supported: { "regexp-unicode-property-escapes": true },
  // Otherwise it would leave such a pattern to fail when it is first used.
  logOverride: { "unsupported-regexp": "error" },
};
