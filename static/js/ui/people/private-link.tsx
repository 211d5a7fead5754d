// Makes a link that opens this seat, or the organiser's role, in another browser.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../../core/boot.ts";
import { request } from "../../core/http.ts";
import { openedKey } from "../../core/link.ts";
import { newToken } from "../../core/storage.ts";
import { Confirm } from "../controls/confirm.tsx";
import { canShare, useSharing } from "../controls/sharing.ts";
import { useStore, useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { NoPhones, phonesCanJoin } from "./no-phones.tsx";
import "./private-link.css";

/** The setup has little room, and no link to cancel. */
export function PrivateLink({ room, inSetup }: RoomProps & { inSetup?: boolean }) {
  const t = useWords();
  const { ask, memory } = useViewer();
  // Both taps of a double tap must ask for the same link, or the second would cancel the first.
  const [secret] = useState(newToken);
  const [made, setMade] = useState(false);
  async function make() {
    if (room.linked) memory.setLinks([secret, ...memory.links()]);
    setMade(await ask("make_link", { secret }));
  }
  const remote = room.organiser && !inSetup;
  const why = t(remote ? "link.why.organiser" : room.is_owner ? "link.why.owner" : "link.why");
  return (
    <>
      {inSetup ? !made && <small>{why}</small> : <p>{why}</p>}
      {made ? (
        <Ready path={`${room.organiser ? "/run" : ""}#link=${secret}`} drawable={!inSetup} />
      ) : (
        <>
          <button class={`button ${inSetup ? "" : "primary"}`} onClick={make}>
            {t("link.make")}
          </button>
          {!inSetup && <small>{t("link.cancels")}</small>}
        </>
      )}
    </>
  );
}

/** A link's secret is taken out of the address, so whoever opened one is told what to keep. */
export function OpenedLink() {
  const t = useWords();
  const { memory } = useViewer();
  const [untold, setUntold] = useState(() => !!memory.tab.get(openedKey()));
  // It would move a player's cards, and a request for a seat needs the same place.
  const fits = useStore(
    ({ server: { room } }) =>
      !!room?.linked && (room.between_games || room.organiser) && room.claims.length === 0,
  );
  const told = () => {
    memory.tab.set(openedKey(), "");
    setUntold(false);
  };
  if (!untold || !fits) return null;
  return (
    <div class="claim panel stack" role="status">
      <p>{t("link.opened")}</p>
      <button class="button" onClick={told}>
        {t("link.opened.ok")}
      </button>
    </div>
  );
}

/** The page may be on a projector, so the link is drawn only after a warning. */
function Ready({ path, drawable }: { path: string; drawable: boolean }) {
  const t = useWords();
  const url = boot.url + path;
  const { field, copy, share, outcome } = useSharing(url);
  const [drawn, setDrawn] = useState(false);
  const code = drawn ? (
    <QrCode path={path} />
  ) : (
    <Confirm
      label={t("link.draw")}
      question={t("link.draw.sure")}
      yes={t("link.draw.yes")}
      act={() => setDrawn(true)}
    />
  );
  return (
    <>
      <p class="keep-link">{t("link.keep")}</p>
      <div class="row">
        <button class="button" onClick={copy}>
          {t("invite.copy")}
        </button>
        {canShare() && phonesCanJoin() && (
          <button class="button" onClick={share}>
            {t("invite.share")}
          </button>
        )}
      </div>
      <small role="status">{outcome}</small>
      {drawable && (phonesCanJoin() ? code : <NoPhones />)}
      <input
        readonly
        ref={field}
        class={drawn ? "field" : "unseen"}
        tabindex={drawn ? 0 : -1}
        dir="ltr"
        value={url}
        aria-label={t("link")}
      />
    </>
  );
}

/** The secret goes to the server in a body, because addresses end up in logs. */
function QrCode({ path }: { path: string }) {
  const t = useWords();
  const [svg, setSvg] = useState("");
  useEffect(() => {
    request(`${boot.base}/r/${boot.code}/link.svg`, { method: "POST", body: path })
      .then((response) => (response.ok ? response.text() : ""))
      .then(setSvg, () => {}); // Offline, the link is still there to read.
  }, []);
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return svg && <img class="private-code" src={src} alt={t("link")} />;
}
