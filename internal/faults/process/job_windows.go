package process

import (
	"errors"
	"os"
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// guard has nothing to do here: Windows ends a job's processes when its last handle closes.
type guard struct{}

func startGuard(_, _ string) (*guard, error) { return &guard{}, nil }
func (*guard) dismiss()                      {}

// family is a job object, which the children of its processes join.
type family struct{ job windows.Handle }

func (*guard) launch(cmd *exec.Cmd, start func(*exec.Cmd) error, _ string, _ bool) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = start(cmd)
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	var assigned error
	err = cmd.Process.WithHandle(func(handle uintptr) { assigned = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	if err = errors.Join(err, assigned); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	return &family{job}, nil
}

func (f *family) alive() bool {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		_                [4]int64
		_, _, running, _ uint32
	}
	err := windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return err == nil && accounting.running > 0
}

// terminate is as abrupt as kill, since Windows has no SIGTERM.
func (f *family) terminate() { _ = windows.TerminateJobObject(f.job, 1) }

func (f *family) kill() {
	f.terminate()
	for deadline := time.Now().Add(10 * time.Second); f.alive() && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	_ = windows.CloseHandle(f.job)
}

// HandOver does nothing, as programs keep the caller's identity on Windows.
func HandOver(string) error { return nil }

func openToUnprivileged(string) error { return nil }
func tempBase() string                { return os.TempDir() }
