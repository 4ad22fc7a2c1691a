// A stand-in for Roll20's chat tab and a userscript manager. Open `/editor/?user=ID&campaign=N`.

const query = new URLSearchParams(location.search);
const user = query.get("user");
document.body.innerHTML = `
  <div id="textchat"><div class="content"><div class="message system">Welcome</div></div></div>
  <div id="textchat-input">
    <textarea></textarea>
    <select id="speakingas">
      <option value="player|${user}">${user}</option>
      <option value="character|innkeeper">Innkeeper</option>
    </select>
    <button class="btn">Send</button>
  </div>`;
const [log, box, speaker, button] = [".content", "textarea", "select", "button"].map((selector) =>
  document.querySelector(selector),
);
const socket = new WebSocket(`ws://${location.host}/socket/${user}`);

function say(text, who = speaker.selectedOptions[0].text) {
  socket.send(JSON.stringify({ text, who }));
}

button.onclick = () => {
  say(box.value);
  box.value = "";
};
box.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  button.onclick();
};

function show({ id, type, playerid, who, content }) {
  const own = playerid === user;
  const message = document.createElement("div");
  message.dataset.messageid = id;
  message.className = type === "whisper" ? "message private whisper" : "message general";
  message.classList.toggle("you", own && type === "general");
  message.innerHTML = `<span class="tstamp">9:04PM</span><span class="by"></span><span></span>`;
  const by = type === "general" ? who : own ? "(To GM)" : `(From ${who})`;
  message.children[1].textContent = `${by}:`;
  message.children[2].innerHTML = content;
  log.append(message);
}

// The old chat arrives late, when a userscript may already be watching.
const late = new Promise((resolve) => setTimeout(resolve, 200));
let history;
socket.onmessage = ({ data }) => {
  const messages = JSON.parse(data);
  if (history) return messages.forEach(show);
  history = late.then(() => messages.forEach(show)).then(() => (globalThis.loaded = true));
};
await new Promise((resolve) => (socket.onopen = resolve));

Object.assign(globalThis, {
  say, // as a macro does: not through the chat box
  campaign_id: Number(query.get("campaign") ?? 1),
  unsafeWindow: globalThis,
  GM_getValue: (key, otherwise) => JSON.parse(localStorage.getItem(key)) ?? otherwise,
  GM_setValue: (key, value) => localStorage.setItem(key, JSON.stringify(value)),
});
if (query.has("bridge")) await import("/linkboy.user.js");
