package uci

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// maxLine is the longest line, in bytes, that either end of a conversation reads.
const maxLine = 1 << 20

// A process is a running engine and the pipes to it.
type process struct {
	cmd   *exec.Cmd
	input io.WriteCloser
	// lines carries the words of each line that the engine prints, and is closed when it falls silent for good.
	lines  chan []string
	exited chan struct{}

	output    *os.File
	abandoned chan struct{}
	killing   sync.Once
}

func startProcess(path string, args []string) (*process, error) {
	p := &process{
		cmd:   exec.Command(path, args...),
		lines: make(chan []string), exited: make(chan struct{}), abandoned: make(chan struct{}),
	}
	// A pipe of our own stays readable after the engine exits, so its last words are not lost.
	output, engineOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer engineOutput.Close()
	p.output, p.cmd.Stdout, p.cmd.SysProcAttr = output, engineOutput, isolation()
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		output.Close()
		return nil, err
	}
	go p.read()
	go func() {
		_ = p.cmd.Wait()
		killFamily(p.cmd.Process)
		close(p.exited)
	}()
	return p, nil
}

func (p *process) read() {
	defer close(p.lines)
	scanner := bufio.NewScanner(p.output)
	scanner.Buffer(nil, maxLine)
	for scanner.Scan() {
		if words := strings.Fields(scanner.Text()); len(words) > 0 {
			select {
			case p.lines <- words:
			case <-p.abandoned:
				return
			}
		}
	}
}

// send reports no failure, since an engine that cannot be written to shows as one that does not
// answer. One that has stopped reading is killed, which frees the write.
func (p *process) send(line string, patience time.Duration) {
	watchdog := time.AfterFunc(patience, p.kill)
	defer watchdog.Stop()
	_, _ = io.WriteString(p.input, line+"\n")
}

// kill ends the engine and whatever it started, and waits until it has gone.
func (p *process) kill() {
	p.killing.Do(func() {
		close(p.abandoned)
		select {
		case <-p.exited:
		default:
			killFamily(p.cmd.Process)
			<-p.exited
		}
		p.output.Close()
	})
}
