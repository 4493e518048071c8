package java

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"kankan/internal/child"
	"kankan/internal/subject"
)

//go:embed host/*.java
var hostSources embed.FS

const hostJar = "host.jar"

// installHost puts the compiled host in dir. Compiling it takes longer than all
// the rest of a start, so the result is kept in the user's cache folder.
func installHost(ctx context.Context, tools jdk, dir string) error {
	cached := cachePath(tools)
	jar, err := os.ReadFile(cached)
	if err != nil || !isSound(jar) {
		if jar, err = compileHost(ctx, tools, dir); err != nil {
			return err
		}
		keep(cached, jar)
	}
	return os.WriteFile(filepath.Join(dir, hostJar), jar, 0o600)
}

// cachePath is empty where there is no cache folder.
func cachePath(tools jdk) string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	sum := sha256.New()
	// Classes built against one JDK's library may not link with another's.
	if info, err := os.Stat(tools.javac); err == nil {
		fmt.Fprintln(sum, tools.javac, info.Size(), info.ModTime().Unix())
	}
	for _, name := range hostFiles() {
		source, _ := hostSources.ReadFile(name)
		sum.Write(source)
	}
	return filepath.Join(folder, "kankan", fmt.Sprintf("java-host-%x.jar", sum.Sum(nil)[:8]))
}

func hostFiles() []string {
	names, _ := fs.Glob(hostSources, "host/*.java")
	return names
}

// isSound checks every file of a jar against its checksum.
func isSound(jar []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(jar), int64(len(jar)))
	if err != nil {
		return false
	}
	for _, file := range archive.File {
		content, err := file.Open()
		if err != nil {
			return false
		}
		if _, err := io.Copy(io.Discard, content); err != nil {
			return false
		}
	}
	return len(archive.File) > 0
}

// keep may fail unseen: the next start then compiles again.
func keep(path string, jar []byte) {
	if path == "" || os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return
	}
	// Another kankan that reads it half written finds it unsound.
	_ = os.WriteFile(path, jar, 0o600)
}

func compileHost(ctx context.Context, tools jdk, dir string) ([]byte, error) {
	classes := filepath.Join(dir, "classes")
	if err := os.CopyFS(dir, hostSources); err != nil {
		return nil, err
	}
	if err := os.Mkdir(classes, 0o700); err != nil {
		return nil, err
	}
	args := []string{
		"-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
		"-J-Duser.language=en", "-source", "8", "-target", "8", "-nowarn", "-Xlint:-options", "-proc:none",
		"-encoding", "UTF-8", "-cp", tools.classPath(ctx, "classes"), "-d", "classes",
	}
	var log tail
	cmd := exec.CommandContext(ctx, tools.javac, append(args, hostFiles()...)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, environment(), &log, &log
	killAll, err := child.Start(cmd)
	if err == nil {
		err = cmd.Wait()
		killAll()
	}
	if err != nil {
		return nil, &subject.Setup{Cause: brokenJDK.With(tools.javac, strings.TrimSpace(log.String()+"\n"+err.Error()))}
	}
	var jar bytes.Buffer
	archive := zip.NewWriter(&jar)
	if err := archive.AddFS(os.DirFS(classes)); err != nil {
		return nil, err
	}
	err = archive.Close()
	return jar.Bytes(), err
}
