package java

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"kankan/internal/subject"
)

// jdk is a compiler and the JVM that came with it.
type jdk struct{ java, javac string }

// findJDK looks in JAVA_HOME, and then on PATH.
func findJDK() (jdk, error) {
	folders := []string{""}
	if home := strings.Trim(os.Getenv("JAVA_HOME"), `"`); home != "" {
		folders = []string{filepath.Join(home, "bin"), ""}
	}
	for _, folder := range folders {
		javac, err := locate(filepath.Join(folder, "javac"))
		if err != nil {
			continue
		}
		// The first java on PATH is often an older JRE, which could not load this compiler's classes.
		for _, name := range []string{filepath.Join(filepath.Dir(javac), "java"), "java"} {
			if java, err := locate(name); err == nil {
				return jdk{java, javac}, nil
			}
		}
	}
	for _, folder := range folders {
		if java, err := locate(filepath.Join(folder, "java")); err == nil {
			return jdk{}, &subject.Setup{Cause: onlyJRE.With(java)}
		}
	}
	return jdk{}, &subject.Setup{Cause: noJava}
}

// locate follows links to a tool, except to a version manager that goes by the name it is called by.
func locate(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil && filepath.Base(target) == filepath.Base(path) {
		path = target
	}
	return filepath.Abs(path)
}

// classPath adds tools.jar, where Java 8 keeps the compiler's tree API.
func (j jdk) classPath(ctx context.Context, first string) string {
	home := filepath.Dir(filepath.Dir(j.javac))
	if runtime.GOOS == "darwin" && home == "/usr" {
		// macOS's own javac only passes its arguments on.
		if out, err := exec.CommandContext(ctx, "/usr/libexec/java_home").Output(); err == nil {
			home = strings.TrimSpace(string(out))
		}
	}
	tools := filepath.Join(home, "lib", "tools.jar")
	if _, err := os.Stat(tools); err != nil {
		return first
	}
	return first + string(os.PathListSeparator) + tools
}

// environment leaves out the settings that would override a JVM's flags.
func environment() []string {
	overrides := []string{"CLASSPATH", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"}
	env := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(overrides, strings.ToUpper(name))
	})
	if runtime.GOOS == "linux" {
		// In the plain C locale a JVM cannot name a folder or a file in Hangul.
		env = append(env, "LC_ALL=C.UTF-8")
	}
	return env
}
