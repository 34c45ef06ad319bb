//go:build unix

package uci

import (
	"os"
	"syscall"
)

// isolation gives the engine a process group, so that a script and the program it runs end together.
func isolation() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(attributes)
	return attributes
}

func killFamily(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
	_ = p.Kill()
}
