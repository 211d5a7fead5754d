// Fetches a page as a browser does with an empty cache, over six connections that it leaves open.
import { Agent, get } from "node:http";

const HEADERS = { "accept-encoding": "gzip, deflate", "accept-language": "en-GB,en;q=0.9" };

function fetchWhole(address, agent) {
  return new Promise((resolve, reject) => {
    const request = get(address, { agent, headers: HEADERS }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${response.statusCode} ${address}`));
      response.on("error", reject).on("end", resolve).resume();
    });
    request.on("error", reject);
  });
}

export async function loadPage(url, [page, ...files]) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  await fetchWhole(url + page, agent);
  await Promise.all(files.map((file) => fetchWhole(url + file, agent)));
}
