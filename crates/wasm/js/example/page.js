// You play the hens. The page keeps only the list of moves; the worker knows the rules.
const [board, line, undo] = ["#board", "#status", "#undo"].map(
  (id) => /** @type {HTMLButtonElement} */ (document.querySelector(id)),
);
const worker = new Worker("worker.js", { type: "module" });

worker.onerror = () => (line.textContent = "The worker did not start. Serve this page over HTTP.");
/** @param {MessageEvent} event */
worker.onmessage = ({ data: { error, name, moves, now } }) => {
  if (error) return void (line.textContent = error);
  const reply = moves.length ? `${name ?? "The fox"} played ${moves.at(-1)}. ` : "";
  line.textContent = now.result ? `Result: ${now.result} (${now.reason}).` : `${reply}Your move.`;
  undo.disabled = moves.length === 0;
  undo.onclick = () => send(moves.slice(0, moves.length % 2 ? -1 : -2));
  draw(moves, now);
};

/** @param {string[]} moves @param {string} [seed] */
function send(moves, seed) {
  line.textContent = "Thinking…";
  for (const button of document.querySelectorAll("button")) button.disabled = true;
  worker.postMessage({ moves, seed });
}

/** @param {string[]} moves @param {import("../renard.js").Situation} now @param {string} [picked] */
function draw(moves, now, picked) {
  const ranks = now.position.split(" ")[0].replace(/\d/g, (run) => " ".repeat(Number(run))).split("/");
  const points = ranks.flatMap((rank, row) =>
    [...rank].map((piece, index) => {
      const column = index + (7 - rank.length) / 2;
      const point = "abcdefg"[column] + (7 - row);
      const step = now.moves.find((move) => move === `${picked}-${point}`);
      const button = Object.assign(document.createElement("button"), { id: point, title: point });
      button.textContent = piece.trim();
      button.className = step ? "target" : piece.trim();
      button.classList.toggle("coop", /[c-e][5-7]/.test(point));
      button.classList.toggle("picked", point === picked);
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      button.disabled = !step && !now.moves.some((move) => move.startsWith(point));
      button.onclick = () => (step ? send([...moves, step]) : draw(moves, now, point));
      return button;
    }),
  );
  board.replaceChildren(...points);
  if (picked) document.getElementById(picked)?.focus();
}

send([], new URLSearchParams(location.search).get("seed") ?? String(Date.now()));
