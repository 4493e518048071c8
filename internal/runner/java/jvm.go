package java

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"kankan/internal/child"
)

// A JVM ignores the flags that its version does not know.
var commonFlags = []string{
	"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto",
	"-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Djava.awt.headless=true",
}

var builderFlags = []string{"-XX:TieredStopAtLevel=1", "-Xss64m", "-Xmn64m", "kankanhost.Builder"}

var hostFlags = []string{
	"-Xss256m", "-Xms128m", "-Xmx1g",
	// A crash must keep its line however often it happens.
	"-XX:-OmitStackTraceInFastThrow",
	// An endless loop must stop long enough to tell its line.
	"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000",
	// Instrumenting can make a long main too long to be compiled.
	"-XX:-DontCompileHugeMethods",
	"kankanhost.Host",
}

// jvm is a running Builder or Host, in a folder of its own.
type jvm struct {
	in     io.Writer
	out    *bufio.Reader
	log    tail
	kill   context.CancelFunc // ends it, from any goroutine
	stop   func()             // also waits for that, and removes its folder
	loaded map[string]bool    // the builds that it has been sent, by mode
}

// startJVM runs one of the host's main classes, which is the last of the flags.
func startJVM(ctx context.Context, tools jdk, parent string, flags []string) (*jvm, error) {
	dir, err := os.MkdirTemp(parent, "jvm")
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	path := []string{"-cp", tools.classPath(ctx, filepath.Join("..", hostJar))}
	cmd := exec.CommandContext(ctx, tools.java, slices.Concat(commonFlags, path, flags)...)
	j := &jvm{kill: cancel, loaded: map[string]bool{}}
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = dir, environment(), &j.log, time.Second
	killAll, err := j.connect(cmd)
	if err != nil {
		cancel()
		return nil, err
	}
	j.stop = sync.OnceFunc(func() {
		cancel()
		_ = cmd.Wait()
		killAll()
		_ = os.RemoveAll(dir)
	})
	return j, nil
}

func (j *jvm) connect(cmd *exec.Cmd) (killAll func(), err error) {
	if j.in, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	j.out = bufio.NewReader(out)
	return child.Start(cmd)
}

func (j *jvm) ask(fields ...string) ([]string, error) {
	if _, err := j.in.Write(encode(fields)); err != nil {
		return nil, err
	}
	return j.receive()
}

func (j *jvm) receive() ([]string, error) { return decode(j.out, &j.log) }

// lastWords stops a JVM that has failed, and returns what it said.
func (j *jvm) lastWords() string {
	j.stop()
	return j.log.String()
}

const tailBytes = 1000

// tail keeps the end of what a tool prints.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, p...)
	t.text = t.text[max(len(t.text)-tailBytes, 0):]
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.TrimSpace(strings.ToValidUTF8(string(t.text), ""))
}
