package cpp

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"kankan/internal/child"
	"kankan/internal/runner/cpp/diagnostics"
	"kankan/internal/runner/cpp/probe"
	"kankan/internal/subject"
)

// compiler is the user's GCC or Clang.
type compiler struct {
	command []string
	isClang bool
	isMSVC  bool // Clang with Microsoft's linker
}

// findCompiler takes the one that CXX or CC names, or else the first on PATH that works.
func (p *program) findCompiler() (compiler, error) {
	variable, names := "CXX", []string{"g++", "clang++", "c++"}
	if p.isC {
		variable, names = "CC", []string{"gcc", "clang", "cc"}
	}
	missing := noCompiler.With(names[0], names[1], variable, howToInstall())
	if chosen := strings.TrimSpace(os.Getenv(variable)); chosen != "" {
		names, missing = []string{chosen}, badCompiler.With(variable, chosen)
	}
	for _, name := range names {
		c := compiler{command: []string{name}}
		if _, err := exec.LookPath(name); err != nil {
			c.command = strings.Fields(name) // such as "clang++ -stdlib=libc++"
		}
		if filepath.Base(c.command[0]) != c.command[0] {
			c.command[0], _ = filepath.Abs(c.command[0]) // it will run in another folder
		}
		// On macOS, g++ is Clang, and it is there even when the tools behind it are not.
		version, err := c.run(p.ctx, "", "--version")
		if p.ctx.Err() != nil {
			return c, p.ctx.Err()
		}
		if err == nil {
			c.isClang, c.isMSVC = strings.Contains(version, "clang"), strings.Contains(version, "windows-msvc")
			return c, nil
		}
	}
	return compiler{}, &subject.Setup{Cause: missing}
}

// longestBuild ends a compiler that an odd source keeps busy for ever.
const longestBuild = 3 * time.Minute

// run runs the compiler in a folder, and returns its messages.
func (c compiler) run(ctx context.Context, folder string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, longestBuild)
	defer cancel()
	cmd := exec.CommandContext(ctx, c.command[0], append(c.command[1:len(c.command):len(c.command)], args...)...)
	// Every name is relative, since MinGW fails on paths with Hangul. Its own files then go with ours.
	cmd.Dir = folder
	cmd.Env = append(os.Environ(), "LC_ALL=C", "TMPDIR=.", "TMP=.", "TEMP=.")
	messages := &probe.Capture{}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = messages, messages, time.Second
	killAll, err := child.Start(cmd)
	if err != nil {
		return err.Error(), err
	}
	defer killAll()
	err = cmd.Wait()
	return messages.String(), err
}

// linkFlags give the stack that kankan_stack_bytes names. On Linux the program takes it as it starts.
func (c compiler) linkFlags() []string {
	switch {
	case c.isMSVC:
		return []string{"-Wl,/STACK:268435456"}
	case runtime.GOOS == "windows":
		return []string{"-static", "-Wl,--stack,268435456"}
	case runtime.GOOS == "darwin":
		return []string{"-Wl,-stack_size,0x10000000"}
	}
	return []string{"-lm"}
}

func (c compiler) leniency(isC bool) []string {
	if !c.isClang {
		return nil
	}
	return diagnostics.Leniency(isC)
}
