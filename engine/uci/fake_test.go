package uci

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const asEngine = "as-engine"

// TestMain lets the test binary stand in for an outside engine, well or badly behaved.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) != 3 || os.Args[1] != asEngine:
		m.Run()
	case os.Args[2] == "sound":
		_ = Serve(context.Background(), "Sound", os.Stdin, os.Stdout)
	default:
		misbehave(os.Args[2])
	}
}

func startFake(t *testing.T, behaviour string) *Client {
	t.Helper()
	c, err := Start(t.Context(), os.Args[0], asEngine, behaviour)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	return c
}

func misbehave(how string) {
	if how == "mute" {
		time.Sleep(time.Minute)
	}
	name, last := "Fake\x1b[2J", ""
	if how == "parent" {
		child := exec.Command(os.Args[0], asEngine, "mute")
		child.Stdout = os.Stdout
		_ = child.Start()
		name = fmt.Sprint(child.Process.Pid)
	}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); last = in.Text() {
		switch first(strings.Fields(in.Text())) {
		case "uci":
			fmt.Printf("id name %s\r\nid\noption name\nuciok\n", name)
		case "isready":
			if how == "slow" {
				time.Sleep(300 * time.Millisecond)
			}
			fmt.Println("readyok")
		case "quit":
			time.Sleep(time.Minute)
		case "go":
			answer(how, last)
		}
	}
}

func answer(how, position string) {
	switch how {
	case "crash", "parent":
		os.Exit(3)
	case "freeze":
		time.Sleep(time.Minute)
	case "babble":
		for {
			fmt.Println("info string still thinking")
			time.Sleep(time.Millisecond)
		}
	case "illegal":
		fmt.Println("bestmove e2e5")
	case "empty":
		fmt.Println("bestmove")
	case "untidy":
		fmt.Println("info\ninfo score\ninfo score cp x pv\ninfo multipv 9999999999 score mate 1 pv e2e4")
		fmt.Println("info depth 3 score cp 99999 pv e2e4 e7e5 a1a8\ninfo string score cp 1 pv a2a3\nbestmove E2E4 ponder")
	case "bounded", "changeable":
		last := map[string]string{"bounded": "e2e4", "changeable": "d2d4"}[how]
		fmt.Printf("info depth 9 score cp 30 pv e2e4 e7e5 g1f3\ninfo depth 10 score cp 102 lowerbound pv %s\nbestmove %[1]s\n", last)
	case "classical":
		if strings.Contains(position, " KQ ") {
			fmt.Println("bestmove e1g1")
		}
	}
}
