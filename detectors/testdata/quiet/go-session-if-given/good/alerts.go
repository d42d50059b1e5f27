package alerts

import "xorm.io/xorm"

var engine *xorm.Engine

type Alert struct{ Text string }

func raise(text string, sessions ...*xorm.Session) error {
	var s *xorm.Session
	if len(sessions) > 0 && sessions[0] != nil {
		s = sessions[0]
	}
	return store(text, s)
}

func store(text string, given *xorm.Session) error {
	if given != nil {
		_, err := given.Insert(&Alert{Text: text})
		return err
	}
	_, err := engine.Insert(&Alert{Text: text})
	return err
}

func Escalate(text string) error {
	s := engine.NewSession()
	defer s.Close()
	if err := s.Begin(); err != nil {
		return err
	}
	if err := raise(text, s); err != nil {
		return err
	}
	return s.Commit()
}
