import { boot } from "../../core/boot.ts";
import { t } from "../../core/i18n.ts";
import { canShare, useSharing } from "../controls/sharing.ts";
import { NoPhones, phonesCanJoin } from "./no-phones.tsx";
import "./invite.css";

export function Invite({ room }: RoomProps) {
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
      </div>
      <input
        readonly
        ref={field}
        value={boot.url}
        aria-label={t("invite.link")}
        data-testid="share-link"
        onClick={copy}
      />
      <small role="status">{outcome}</small>
      {boot.reach === "lan" && <small>{t("reach.lan")}</small>}
    </section>
  );
}
