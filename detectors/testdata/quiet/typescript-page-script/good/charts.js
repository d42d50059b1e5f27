function load(url) {
  return fetch(url).then((reply) => $("#chart").text(reply.statusText));
}
