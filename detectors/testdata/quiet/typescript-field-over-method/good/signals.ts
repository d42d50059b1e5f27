class Signal {
  emit(args: string) {}
}

interface TitleChanged extends Signal {
  emit: (args: string) => void;
}

export function announce(changed: TitleChanged) {
  changed.emit("title");
}
