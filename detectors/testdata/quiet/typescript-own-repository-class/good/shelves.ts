import { EntityManager, Repository } from "typeorm";

export class Shelf {
  id: number;
  update(name: string): [number, object] {
    return [this.id, { name }];
  }
}

export class ShelfRepository extends Repository<Shelf> {
  constructor(manager: EntityManager) {
    super(Shelf, manager);
  }
}

export class Shelves {
  constructor(private shelves: ShelfRepository) {}

  async rename(id: number, name: string) {
    const shelf = await this.shelves.findOne({ where: { id } });
    await this.shelves.update(...shelf.update(name));
  }

  async replace(id: number, name: string) {
    await this.shelves.manager.transaction(async (manager) => {
      await manager.delete(Shelf, { id });
      await new ShelfRepository(manager).insert({ name });
    });
  }
}
