// Takes the place of a QR code when only the server's own computer can open the room's link.

import { boot } from "../../core/boot.ts";
import type { Translator } from "../../core/translator.ts";
import { useWords } from "../use-words.ts";
import "./no-phones.css";

export const phonesCanJoin = () => boot.reach === "public" || boot.reach === "lan";

/** `brief` leaves out the cure. */
export function NoPhones({ brief }: { brief?: boolean }) {
  const t = useWords();
  return (
    <div class="no-phones">
      <b>{t("reach.none")}</b>
      {!brief && <p>{cure(t)}</p>}
    </div>
  );
}

function cure(t: Translator) {
  const link = new URL(boot.url);
  // If this page came by another name, a proxy on the way has kept that name from the server.
  const misnamed = boot.reach === "public_url" || link.hostname !== location.hostname;
  if (misnamed) return t("reach.public_url");
  if (boot.reach === "no_network") return t("reach.no_network");
  if (boot.reach === "host_flag") return t("reach.without", { setting: "--host" });
  if (boot.reach === "publish") return t("reach.without", { setting: "SPOONS_PUBLISH" });
  link.hostname = "192.168.1.20";
  return t("reach.no_address", { example: link.origin });
}
