import { boot } from "../../core/boot.ts";
import { canShare, useSharing } from "../controls/sharing.ts";
import { useWords } from "../use-words.ts";
import { NoPhones, phonesCanJoin } from "./no-phones.tsx";
import "./invite.css";

export function Invite({ room }: RoomProps) {
  const t = useWords();
  const text = t("invite.title", { code: boot.code });
  const { field, copy, share, outcome } = useSharing(boot.url, text);
  const shares = canShare() && phonesCanJoin();
  // A guest can do nothing about the server's settings.
  const isGuest = !room.is_host && !room.organiser;

  return (
    <section class="invite panel">
      {phonesCanJoin() ? (
        <img
          src={`${boot.base}/r/${boot.code}/qr.svg`}
          alt={t("invite.qr")}
          loading="lazy"
          width="128"
          height="128"
        />
      ) : (
        <NoPhones brief={isGuest} />
      )}
      <div class="by-code">
        <small>{t("home.code")}</small>
        <p class="code" translate={false}>
          {boot.code}
        </p>
        <button class="button" onClick={shares ? share : copy}>
          {t(shares ? "invite.share" : "invite.copy")}
        </button>
        {boot.reach === "lan" && <small>{t("reach.lan")}</small>}
      </div>
      <input
        readonly
        class={outcome === t("invite.selected") ? "field" : "unseen"}
        tabindex={-1}
        ref={field}
        value={boot.url}
        aria-label={t("invite.link")}
        data-testid="share-link"
      />
      <small role="status">{outcome}</small>
      {!room.locked && <OnATv />}
    </section>
  );
}

/** A television's browser is given this address by hand, and a computer beside one by a click. */
function OnATv() {
  const t = useWords();
  const [before, after] = t("invite.tv", { address: "\0" }).split(/\u2068?\0\u2069?/);
  return (
    <a class="on-a-tv" href={`${boot.base}/r/${boot.code}/tv`} target="_blank" rel="noopener">
      {before}
      <bdi translate={false}>{boot.url.replace(/^https?:\/\//, "")}/tv</bdi>
      {after}
    </a>
  );
}
