imports: [socket.io]
library: Socket.IO
sources: [https://www.npmjs.com/package/socket.io/v/4.8.4]
types:
  socket.io.Server:
    names: [socket.io, socket.io.Server, socket.io.Namespace]
    members:
      of: {returns: self}
      "on": {cases: [{when: {"0": connection}, scope: request, run: "1", gives: [socket.io.Socket], returns: self}, {returns: self}]}
  socket.io.Socket:
    names: [socket.io.Socket]
    members:
      "on|once": {scope: request, run: "1", with: {url: "0"}, returns: self}
