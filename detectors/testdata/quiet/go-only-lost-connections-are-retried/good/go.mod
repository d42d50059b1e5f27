module example.com/sms
