// Asks for a seat as soon as there is a form, and notes when the seat has been drawn.
const hook = (id) => document.querySelector(`[data-testid=${id}]`);
const nextTask = () => new Promise((done) => setTimeout(done));

async function appearanceOf(id) {
  while (!hook(id)) await new Promise(requestAnimationFrame);
  return hook(id);
}

window.seated = (async () => {
  const name = await appearanceOf("name");
  name.value = "Ana";
  name.dispatchEvent(new Event("input"));
  await nextTask();
  hook("join").click();
  await appearanceOf("seat");
  return performance.now();
})();
