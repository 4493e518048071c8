package python

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"kankan/internal/subject"
)

const (
	oldestMinor = 8
	// Python 2 can run this too.
	probe = `import sys; sys.stdout.write("python %d %d\n%s" % (sys.version_info[0], sys.version_info[1], sys.executable))`
	// startLimit is generous, since a virus scanner may hold a first start for long.
	startLimit = time.Minute
)

// find returns the interpreter's own file, which starts faster than a launcher or a shim.
func find(ctx context.Context) (string, error) {
	commands, cause := [][]string{{"python3"}, {"python"}}, noPython()
	if runtime.GOOS == "windows" {
		commands = [][]string{{"python"}, {"py", "-3"}, {"python3"}}
	}
	if chosen := os.Getenv("PYTHON"); chosen != "" {
		commands, cause = [][]string{{chosen}}, notPython(chosen)
		if words := strings.Fields(chosen); len(words) > 1 { // such as "py -3.11"
			commands = append(commands, words)
		}
	}
	for _, command := range commands {
		file, major, minor := identify(ctx, command)
		switch {
		case ctx.Err() != nil:
			return "", ctx.Err()
		case file == "":
		case major == 3 && minor >= oldestMinor:
			return file, nil
		default:
			cause = oldPython(fmt.Sprintf("%d.%d", major, minor))
		}
	}
	return "", &subject.Setup{Cause: cause}
}

// identify returns no file for what is not Python, such as the stub that offers the Microsoft Store.
func identify(ctx context.Context, command []string) (file string, major, minor int) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, command[0], slices.Concat(command[1:], []string{"-c", probe})...)
	cmd.Env, cmd.WaitDelay = environment(), time.Second
	out, err := cmd.Output()
	version, file, _ := strings.Cut(string(out), "\n")
	if _, scanErr := fmt.Sscanf(version, "python %d %d", &major, &minor); err != nil || scanErr != nil {
		return "", 0, 0
	}
	return file, major, minor
}

// environment leaves out the settings that would change how a program runs, such as PYTHONOPTIMIZE.
func environment() []string {
	kept := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(setting), "=")
		findsModules := name == "PYTHONHOME" || name == "PYTHONPATH" || name == "PYTHONUSERBASE"
		return strings.HasPrefix(name, "PYTHON") && !findsModules
	})
	// With one hash seed, a set of strings has the same order in every interpreter.
	return append(kept, "PYTHONUTF8=1", "PYTHONHASHSEED=0")
}
