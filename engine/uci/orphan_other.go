//go:build unix && !linux

package uci

import "syscall"

// dieWithParent has no equivalent here: an orphaned engine ends when it finds its input closed.
func dieWithParent(*syscall.SysProcAttr) {}
