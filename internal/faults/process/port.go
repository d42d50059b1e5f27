package process

import (
	"errors"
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
		if err = listenable(port); err == nil {
			return port, claim, nil
		}
		claim.Close()
	}
	return 0, nil, fmt.Errorf("no port from %d to %d is free: %w", first, first+count-1, err)
}

func listenable(port int) error {
	listener, err := net.Listen("tcp", Address(port))
	if err != nil {
		return err
	}
	return listener.Close()
}

// ErrPortTaken says that something already listens on a port.
var ErrPortTaken = errors.New("is already in use")

// CheckPort returns ErrPortTaken if something answers on a port. It connects and does not listen,
// since a listener would leak into any program that starts at that moment.
func CheckPort(port int) error {
	conn, err := net.DialTimeout("tcp", Address(port), 200*time.Millisecond)
	if err != nil {
		return nil
	}
	defer conn.Close()
	if conn.LocalAddr().String() == conn.RemoteAddr().String() { // TCP can connect a socket to itself
		return nil
	}
	return fmt.Errorf("port %d %w", port, ErrPortTaken)
}
