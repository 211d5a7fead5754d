// Types a name as soon as there is a form, asks for a seat, and notes when each has been drawn.
const byTestId = (id) => document.querySelector(`[data-testid=${id}]`);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const painted = () => new Promise(requestAnimationFrame).then(() => pause(0));

async function appearanceOf(id) {
  while (!byTestId(id)) await new Promise(requestAnimationFrame);
  await painted();
  return performance.now();
}

window.visited = (async () => {
  const form = await appearanceOf("name");
  byTestId("name").value = "Ana";
  byTestId("name").dispatchEvent(new Event("input"));
  await pause(window.typingMs);
  const join = performance.now();
  byTestId("join").click();
  return { form, join, seat: await appearanceOf("seat") };
})();
