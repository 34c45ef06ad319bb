//go:build !unix

package uci

import (
	"os"
	"syscall"
)

func isolation() *syscall.SysProcAttr { return nil }

func killFamily(p *os.Process) { _ = p.Kill() }
