// The server writes this into every page. It is in the oldest syntax, so that it runs anywhere.
import { holdTheForm } from "./early-form.ts";
import { watchTheStart } from "./watchdog.ts";

holdTheForm();
var notice = document.getElementById("stuck");
if (notice) watchTheStart(notice);
