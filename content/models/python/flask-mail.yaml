imports: [flask_mail]
library: Flask-Mail
sources: [https://github.com/pallets-eco/flask-mail/blob/HEAD/src/flask_mail/__init__.py]
types:
  flask_mail.Mail:
    names: [flask_mail.Mail, flask_mail.Connection]
    members:
      connect: {returns: self}
      send|send_message: {effect: notify, with: {body: "*"}, traits: [blocking]}
