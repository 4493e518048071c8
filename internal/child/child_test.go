package child

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"kankan/engine/debug"
)

// The test binary plays the user's program too, so that the test runs on every system.
func TestMain(m *testing.M) {
	switch role := os.Args[len(os.Args)-1]; role {
	case "ignores":
	case "reads":
		_, _ = os.Stdin.Read(make([]byte, 1))
	case "grandchild":
		listener, _ := net.Listen("tcp", "127.0.0.1:0")
		fmt.Println(listener.Addr())
		time.Sleep(time.Minute)
	case "leaves", "hangs":
		grandchild := exec.Command(os.Args[0], "grandchild")
		out, _ := grandchild.StdoutPipe()
		_ = grandchild.Start()
		var address string
		_, _ = fmt.Fscanln(out, &address)
		if fmt.Println(address); role == "hangs" {
			time.Sleep(time.Minute)
		}
	default:
		os.Exit(m.Run())
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	for role, want := range map[string]debug.Ending{"leaves": debug.Finished, "hangs": debug.TimedOut} {
		outcome, err := Program(t.Context(), []string{os.Args[0], role})("", 5*time.Second)
		address := strings.TrimSpace(outcome.Output)
		if err != nil || outcome.Ending != want || !strings.HasPrefix(address, "127.0.0.1:") {
			t.Fatalf("%s: %+v, %v", role, outcome, err)
		}
		// The grandchild's port is open for as long as it lives.
		for tries := 0; ; tries++ {
			connection, err := net.Dial("tcp", address)
			if err != nil {
				break
			}
			if _ = connection.Close(); tries == 50 {
				t.Fatalf("%s: the grandchild still runs", role)
			}
			time.Sleep(100 * time.Millisecond)
		}
	}
}

func TestABareNameIsFoundInTheCurrentFolder(t *testing.T) {
	self, _ := os.Executable()
	t.Chdir(filepath.Dir(self))
	for role, unread := range map[string]bool{"reads": false, "ignores": true} {
		// It is more than a pipe holds.
		result, err := Run(t.Context(), []string{filepath.Base(self), role}, strings.Repeat("1 ", 1<<17), time.Minute)
		if err != nil || result.Ending != debug.Finished || result.Unread != unread {
			t.Errorf("%s: %+v, %v", role, result, err)
		}
	}
}

func TestOnlyTheEndsOfALongOutputAreKept(t *testing.T) {
	for text, want := range map[string]string{"abc": "abc", "abcdef": "abcdef", "abcdefg": "abc" + Gap + "efg", "abcdefghijklmnopq": "abc" + Gap + "opq"} {
		s := &sink{keep: 3}
		for piece := range slices.Chunk([]byte(text), 2) {
			_, _ = s.Write(piece)
		}
		if s.String() != want || len(s.end) > 2*s.keep {
			t.Errorf("%s: %q", text, s)
		}
	}
}
