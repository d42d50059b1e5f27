import { InjectModel } from "@nestjs/mongoose";
import { Model } from "mongoose";

export class Shelf {}
export class Slot {}

export class ShelvesService {
  constructor(
    @InjectModel(Shelf.name) private readonly shelves: Model<Shelf>,
    @InjectModel(Slot.name) private readonly slots: Model<Slot>,
  ) {}

  async measure(id: string) {
    const shelf = await this.shelves.findOne({ _id: id });
    await this.slots.updateOne({ shelf: id }, { width: shelf.width - 2 });
  }
}
