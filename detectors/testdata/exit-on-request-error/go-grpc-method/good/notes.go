package notes

import (
	"context"
	"database/sql"
	"log"

	pb "example.com/notes/gen"
)

type server struct {
	pb.UnimplementedNotesServer
	db *sql.DB
}

func (s *server) Drop(ctx context.Context, in *pb.DropRequest) (*pb.DropReply, error) {
	if _, err := s.db.ExecContext(ctx, "DELETE FROM notes WHERE id = $1", in.Id); err != nil {
		log.Print(err)
		return nil, err
	}
	return &pb.DropReply{}, nil
}
