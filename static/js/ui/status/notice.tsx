import { useStore } from "../use-viewer.ts";
import type { ViewState } from "../viewer.ts";
import "./notice.css";

function trouble({ server, refusal, t }: ViewState) {
  const code = refusal?.code;
  // Being cut off matters more than an earlier refusal, unless the refusal explains it.
  const outranked = server.link === "offline" && code !== "offline" && code !== "rate_limited";
  if (code && !outranked) return t.explain(code);
  if (server.link === "offline") return t("offline");
  if (server.room?.put_down) return t("put_down");
  return server.room?.saving ? t("saving") : "";
}

/** Says what is wrong just now. It lies over the title, so nothing moves and no face is hidden. */
export function Notice() {
  const text = useStore(trouble);
  return (
    <div class="notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
