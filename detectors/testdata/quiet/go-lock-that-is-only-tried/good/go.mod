module example.com/install
