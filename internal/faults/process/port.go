package process

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"strconv"
	"time"
)

// Loopback is the only host that Faultline listens on.
const Loopback = "127.0.0.1"

// Address returns the loopback address of a port.
func Address(port int) string { return net.JoinHostPort(Loopback, strconv.Itoa(port)) }

// ClaimPort returns a TCP port that stays free for its holder until the claim is closed.
//
// Asking the system for any port would not do: once closed for the service to take, it could go to
// any connection on the machine. These lie below every system's ephemeral range, and holding the UDP
// port of the same number keeps other runs of Faultline off.
func ClaimPort() (port int, claim io.Closer, err error) {
	const first, count, attempts = 20000, 12000, 200
	for range attempts {
		port = first + rand.IntN(count)
		if claim, err = net.ListenPacket("udp", Address(port)); err != nil {
			continue
		}
		if !answers(port) {
			return port, claim, nil
		}
		claim.Close()
	}
	return 0, nil, fmt.Errorf("no port from %d to %d is free", first, first+count-1)
}

// answers connects and does not listen, since a process that is being forked holds every socket of
// ours for a moment, even one that we have closed.
func answers(port int) bool {
	conn, err := net.DialTimeout("tcp", Address(port), 200*time.Millisecond)
	if err != nil {
		return false
	}
	defer conn.Close()
	return conn.LocalAddr().String() != conn.RemoteAddr().String() // TCP can connect a socket to itself
}

// CheckPort returns an error if something listens on a port, and still does a second later.
func CheckPort(port int) error {
	for deadline := time.Now().Add(time.Second); answers(port); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("port %d is already in use", port)
		}
	}
	return nil
}

// Listen listens on a loopback port, which may have been closed only just now.
func Listen(port int) (net.Listener, error) {
	listener, err := net.Listen("tcp", Address(port))
	if err == nil {
		return listener, nil
	}
	if err := CheckPort(port); err != nil {
		return nil, err
	}
	return net.Listen("tcp", Address(port))
}
