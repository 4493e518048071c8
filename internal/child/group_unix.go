//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// Start starts the command as a process group, so that whatever it starts ends with it.
// The command must come from exec.CommandContext. Call killAll once, after Wait.
func Start(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() { _ = cmd.Cancel() }, cmd.Start()
}
