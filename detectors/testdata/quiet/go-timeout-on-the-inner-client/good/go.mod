module example.com/hooks
