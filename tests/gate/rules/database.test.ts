import { describe, expect, it } from "vitest";
import { databaseRule } from "../../../src/gate/rules/database.js";
import { violations } from "../../support/gate.js";
import { allows, judge, reports } from "./samples.js";

describe("migrations", () => {
  reports(databaseRule, [
    ["db/migrate/20260101_add_lab_test.rb", "class AddLabTest < ActiveRecord::Migration[7.1]\nend\n"],
    ["db/schema.rb", "ActiveRecord::Schema.define(version: «1¦2») do\nend\n"],
    ["db/steps/one.rb", "Sequel.migration do\n  change { add_column :a, :b, String }\nend\n"],
    ["sql/V3__report.sql", "SELECT backfill();\n"],
    ["prisma/migrations/20260101_x/migration.sql", "-- empty\n"],
    ["changes/add.js", 'exports.up = function (knex) { return knex("a").del(); };\n'],
    ["changes/add.cjs", "module.exports = { async up(queryInterface) {} };\n"],
    ["src/steps/M1.ts", 'import { Migration } from "@mikro-orm/migrations";\nexport class M1 extends Migration {}\n'],
    ["res/log.yaml", "databaseChangeLog:\n  - include: { file: «a¦b» }\n"],
    ["src/V2.java", "class V2 extends BaseJavaMigration {}\n"],
    ["src/Version1.php", "<?php\nfinal class Version1 extends AbstractMigration {}\n"],
    ["steps/a.go", "package steps\nfunc init() { goose.AddMigrationContext(up, down) }\n"],
    ["migration/src/users.rs", "impl MigrationTrait for Migration {}\n"],
    ["priv/repo/x.exs", "defmodule X do\n  use Ecto.Migration\nend\n"],
  ]);
  allows(databaseRule, [
    ["shop/migrations/__init__.py", "# package\n"],
    ["shop/migrations/README.md", "Run them in order.\n"],
    ["schematics/migrations/rename-imports.ts", "export const rename = (tree) => tree.visit();\n"],
    ["tests/migrations/0001_initial.py", "class Migration(migrations.Migration):\n    pass\n"],
    ["tools/lint.py", 'MARK = "class Migration(migrations.Migration):"\n'],
  ]);
});

describe("models", () => {
  reports(databaseRule, [
    ["a/hero.py", "from sqlmodel import SQLModel\nclass Hero(Base, table=True):\n    age: «int¦str»\n"],
    ["a/pet.py", "from peewee import *\nclass Pet(Base):\n    name = CharField(«¦null=True»)\n"],
    ["a/team.py", "from tortoise import fields, Model\nclass Team(Model):\n    id = fields.«Int¦UUID»Field()\n"],
    [
      "a/tables.py",
      'import sqlalchemy as sa\nusers = sa.Table("users", meta,\n    sa.Column("id"),\n    comment="«a¦b»")\n',
    ],
    ["a/post.py", "class Post(Stamped):\n    title = models.TextField()\n«    body = models.TextField()\n¦»\n"],
    ["prisma/schema.prisma", "model User {\n  id Int @id\n«¦  age Int?\n»}\n"],
    ["src/user.ts", '@Entity("«a¦b»")\nexport class User {\n  @Column() name: string;\n}\n'],
    [
      "src/cat.ts",
      'import { Prop, Schema } from "@nestjs/mongoose";\n@Schema()\nexport class Cat {\n  @Prop() age: «number¦string»;\n}\n',
    ],
    ["src/bike.js", "Bike.init({ name: DataTypes.STRING }, { paranoid: «false¦true» });\n"],
    [
      "src/setup.js",
      'async function go(knex) {\n  await knex.schema\n    .createTable("a", (t) => { t.«text¦json»("b"); });\n}\n',
    ],
    ["app/models/admin.rb", "class Admin < User\n«¦  self.inheritance_column = :kind\n»end\n"],
    ["app/models/lab_test.rb", "class LabTest < ApplicationRecord\n«¦  belongs_to :lab\n»end\n"],
    ["lib/album.rb", "class Album < Sequel::Model(:«a¦b»)\nend\n"],
    ["src/Order.php", "<?php\nclass Order {\n  /** @ORM\\Column(length=«10¦20») */\n  private $code;\n}\n"],
    ["src/Item.php", "<?php\n#[ORM\\Entity]\nclass Item {\n«¦  private int $n;\n»}\n"],
    ["src/Shop.cs", "class Shop : DbContext {\n«¦  public DbSet<Order> Orders { get; set; }\n»}\n"],
    ["src/Order.cs", '[Table("orders")]\nclass Order { public «int¦long» N { get; set; } }\n'],
    ["m/user.go", 'package m\ntype User struct {\n\tID uint `gorm:"primaryKey"`\n«¦\tAge int\n»}\n'],
    ["cmd/run.go", "package main\nfunc run() {\n\tdb.AutoMigrate(&A{}«¦, &B{}»)\n}\n"],
    ["src/cake.rs", "#[derive(Clone, DeriveEntityModel)]\npub struct Model { pub id: «i32¦i64» }\n"],
    ["lib/user.ex", 'defmodule User do\n  schema "users" do\n    field :age, :«integer¦float»\n  end\nend\n'],
  ]);
  allows(databaseRule, [
    ["a/models.py", "class Book(models.Model):\n    # «Old¦New» remark\n    title = models.TextField()\n"],
    [
      "a/models.py",
      "class Book(models.Model):\n    title = models.TextField()\ndef slug(text):\n    return text«¦.lower()»\n",
    ],
    ["a/models.py", "from pydantic import BaseModel\nclass Book(BaseModel):\n    title: «str¦int»\n"],
    ["a/forms.py", "from django import forms\nclass F(forms.Form):\n    a = forms.CharField(«¦required=False»)\n"],
    ["a/net.py", "from keras import Model\nclass Net(Model):\n    depth = «1¦2»\n"],
    ["a/show.py", 'from rich.table import Table, Column\ntable = Table(Column("«a¦b»"))\n'],
    ["a/views.py", "from .models import Book\ndef all_books():\n    return Book.objects.«all¦none»()\n"],
    [
      "src/users.ts",
      'import { Repository } from "typeorm";\nexport const find = (r: Repository<U>) => r.«find¦count»();\n',
    ],
    ["app/serializers/post.rb", "class PostSerializer < ActiveModel::Serializer\n  has_many :«a¦b»\nend\n"],
    ["cmd/run.go", "package main\nfunc run() {\n\tdb.AutoMigrate(&A{})\n\tlisten(«1¦2»)\n}\n"],
    ["m/dto.go", 'package m\ntype Reply struct {\n\tID «int¦uint» `json:"id"`\n}\n'],
  ]);
});

describe("SQL", () => {
  reports(databaseRule, [
    ["a.py", 'cur.execute(f"UPDATE {table} SET {columns} WHERE id = 1")\n'],
    ["a.py", 'cur.execute("Delete From carts")\n'],
    ["a.py", 'WIPE = "delete from user_sessions"\n'],
    ["a.py", 'WIPE = "TRUNCATE sessions"\n'],
    ["a.py", 'q = "DROP TABLE %s" % name\n'],
    ["a.py", 'q = "DELETE FROM " + table\n'],
    ["a.py", 'q = "UPDATE a SET b = 1"\nif c:\n    q += " WHERE «d¦e» = 2"\n'],
    ["a.js", 'const q = [\n  "DELETE",\n  "FROM carts",\n  "WHERE id = «1¦2»",\n].join(" ");\n'],
    ["a.py", 'q = " ".join([\n    "UPDATE a",\n    "SET b = «1¦2»",\n])\n'],
    ["a.py", "os.system(\"psql -c 'drop table scratch'\")\n"],
    ["a.py", 'def f(c):\n    c.commit()\n«    c.execute("DELETE FROM a WHERE b = 1")\n¦»\n'],
    ["a.py", 'q = """\r\n  -- tidy up\r\n  delete\r\n  from a\r\n  where b < «1¦2»\r\n"""\n'],
    ["a.js", 'run("update " + table + " set " + column + " = 1");\n'],
    ["a.js", "await sql`create index by_name on users (name)`;\n"],
    ["a.js", 'const q = "SELECT 1;\\nDROP VIEW totals";\n'],
    ["a.ts", "const q = 'GRANT SELECT ON reports TO analyst';\n"],
    ["a.ts", 'const q = "CREATE EXTENSION pg_trgm";\n'],
    ["a.ts", 'const q = "insert into \\"Users\\" (\\"a\\") select a from b";\n'],
    ["a.go", 'package a\nvar q = fmt.Sprintf("alter table %s add column %s text", t, c)\n'],
    ["a.go", 'package a\nvar q = "COPY items (a, b) FROM STDIN"\n'],
    ["A.java", 'class A { @Query("update User u set u.active = false") void f() {} }\n'],
    ["A.java", 'class A { void f() { b.append("DELETE FROM ").append(t).append(" WHERE a = «1¦2»"); } }\n'],
    ["A.java", 'class A { String q = """\n  REPLACE INTO a VALUES (1)\n  """; }\n'],
    ["A.cs", 'class A { string q = $"DELETE TOP (10) FROM {t} WHERE a = 1"; }\n'],
    ["a.php", "<?php\n$q = 'DELETE FROM ' . $this->table . ' WHERE a = «1¦2»';\n"],
    ["a.php", "<?php\n$q = <<<SQL\n  update $t set a = 1\n  SQL;\n"],
    ["a.rb", "run %q(DELETE FROM a WHERE b = 1)\n"],
    ["a.rs", 'fn f() { conn.execute("drop index by_name", []); }\n'],
    ["A.kt", 'val q = "UPDATE a " +\n  "SET b = «1¦2»"\n'],
    ["a.sh", "psql <<SQL\nupdate a\nset b = 1\nwhere c = «1¦2»;\nSQL\n"],
    ["a.sh", 'mysql -e "drop database shop"\n'],
    ["Makefile", 'reset:\n\tsqlite3 a.db "delete from jobs"\n'],
    ["job.yaml", "steps:\n  - sql: |\n      DELETE FROM a\n      WHERE b = «1¦2»\n"],
    ["Mapper.xml", '<update id="a">\n  UPDATE users\n  <set>a = «1¦2»</set>\n</update>\n'],
    ["q.sql", "SELECT 1;\nupdate a set b = «1¦2»;\n"],
    ["q.sql", "SELECT a INTO archive FROM b;\n"],
    ["q.sql", "CREATE PROCEDURE p() BEGIN SELECT 1; SELECT «2¦3»; END;\n"],
  ]);
  allows(databaseRule, [
    ["a.py", 'q = "SELECT a FROM b WHERE c = 1 FOR UPDATE SKIP LOCKED"\n'],
    ["a.py", "q = \"SELECT a FROM log WHERE text = 'DELETE FROM a WHERE b = 1'\"\n"],
    ["a.py", 'def f():\n    """Runs DELETE FROM a WHERE b = 1."""\n'],
    ["a.py", 'log.error("INSERT INTO orders failed")\n'],
    ["a.py", 'raise ValueError("DROP TABLE is not allowed")\n'],
    ["a.py", 'text = "Update your profile to set a new password"\n'],
    ["a.py", 'text = f"Delete from {folder}?"\n'],
    ["a.py", 'text = "insert into the list where it belongs"\n'],
    ["a.py", 'WORDS = ["INSERT", "INTO", "DELETE", "FROM", "DROP", "TABLE"]\n'],
    ["a.py", 'if q.startswith("DELETE FROM"):\n    pass\n'],
    ["a.py", 'cur.execute("«DELETE FROM a  WHERE b=1¦DELETE FROM a WHERE b = 1»")\n'],
    ["a.py", 'QUERIES = ["INSERT INTO a VALUES (1)", "SELECT «a¦b» FROM c"]\n'],
    [
      "a.js",
      'const labels = { a: "Create table", b: "Drop files here", c: "Create user account", d: "truncate text" };\n',
    ],
    ["a.js", "const route = `DELETE ${path}`;\n"],
    ["a.js", 'exec("truncate -s 0 out.log");\n'],
    ["a.go", 'package a\nfunc f() error { return fmt.Errorf("create table %s: %w", name, db.Err()) }\n'],
    ["a.rs", '#[cfg(test)]\nmod tests {\n    fn seed() { run("INSERT INTO a VALUES (1)"); }\n}\n'],
    ["en.json", '{ "remove": "Delete from library", "add": "insert into playlist" }\n'],
    ["ci.yaml", "steps:\n  - name: Create database\n  - name: drop table cache\n"],
    ["a.sh", '# DROP TABLE a;\necho "create database backups first"\n'],
    ["job.yaml", "sql: DELETE FROM a WHERE b = 1\nretries: «1¦2»\n"],
    ["q.sql", "-- DELETE FROM a;\nSELECT replace(a, 'drop table x', '') FROM b FOR UPDATE NOWAIT;\n"],
    ["q.sql", "INSERT INTO a VALUES (1);\nSELECT «a¦b» FROM c;\n"],
  ]);
});

describe("writes without SQL", () => {
  reports(databaseRule, [
    ["a.py", "def purge():\n    Book.objects.filter(old=True).delete()\n"],
    ["a.js", 'await knex("jobs")\n  .where({ done: «true¦false» })\n  .del();\n'],
    ["A.java", "class A { void f(DSLContext dsl) { dsl.deleteFrom(BOOK).execute(); } }\n"],
    ["a.go", 'package a\nvar q = sq.Delete("books")\n'],
    ["a.ts", 'await client.from("books").delete();\n'],
    ["a.rb", "Visit.where(old: true).delete_all\n"],
    ["a.php", "<?php\nDB::table('a')->truncate();\n"],
  ]);
  allows(databaseRule, [
    ["a.py", "def rename(book):\n    book.save()\n    cache.update(a=1)\n"],
    ["a.js", "// See drizzle-orm.\nconst rows = await db.delete(key);\n"],
  ]);
});

describe("schemas in other formats", () => {
  reports(databaseRule, [
    ["schema.hcl", 'table "books" {\n  column "year" { type = «int¦text» }\n}\n'],
    ["user.js", 'const { STRING } = require("sequelize");\nUser.init({ «name¦nick»: STRING }, options);\n'],
    ["store.ts", 'db.version(1).stores({ notes: "«id¦id, title»" });\n'],
    ["load.py", 'frame.to_sql("prices", engine)\n'],
    ["purge.py", 'TABLE = "«drafts¦orders»"\nrun(f"DELETE FROM {TABLE} WHERE a = 1")\n'],
    ["a.py", "SIZE = «50¦20»\nclass A(models.Model):\n    name = models.CharField(max_length=SIZE)\n"],
    ["a.js", 'const fields = { «a¦b»: String };\nmongoose.model("A", new mongoose.Schema(fields));\n'],
    ["shop/models.py", "class Invoice(Stamped):\n    «net¦total» = MoneyField()\n"],
    ["columns.ts", 'import { text } from "drizzle-orm/pg-core";\nexport const named = { name: text("«a¦b»") };\n'],
    ["orm.py", "registry.map_imperatively(Batch, «old¦batches»)\n"],
    ["grails-app/domain/Book.groovy", "class Book {\n  «String¦Integer» isbn\n}\n"],
    ["Books.sq", "CREATE TABLE books (year «INTEGER¦TEXT»);\n"],
    ["tables.py", "from piccolo.table import Table\nclass Band(Table):\n    size = «Integer¦Text»()\n"],
  ]);
  allows(databaseRule, [
    ["a.py", "PAGE = «50¦20»\nclass A(models.Model):\n    name = models.TextField()\n"],
    ["net.py", "from keras import models\nclass Net(models.Model):\n    pass\n"],
  ]);
});

describe("across files", () => {
  it("gives the line that changed and the whole statement", async () => {
    const text = 'q = (\n  "UPDATE a "\n  "SET b = «1¦2»"\n)\n';
    expect(await judge(databaseRule, ["a.py", text])).toMatchObject([{ line: 3, sql: "UPDATE a SET b = 2;" }]);
  });

  it("gives only the new statements of a migration", async () => {
    const found = await judge(databaseRule, ["migrations/1.sql", "DROP TABLE a;\n«¦DROP TABLE b;\n»"]);
    expect(found).toMatchObject([{ line: 2, sql: "DROP TABLE b;" }]);
  });

  it("allows a statement that only moved", async () => {
    const line = 'Q = "DELETE FROM a WHERE b = 1"\n';
    expect(await judge(databaseRule, ["a.py", `x = 1\n«${line}¦»`], ["b.py", `y = 2\n«¦${line}»`])).toEqual([]);
  });

  it.each([
    [
      "Data/ShopContext.cs",
      "class Shop : DbContext { DbSet<Order> Orders; }",
      "Order.cs",
      "class Order { public «int¦long» N { get; set; } }",
    ],
    [
      "db.go",
      "package a\nfunc f() { db.AutoMigrate(&Order{}) }\n",
      "order.go",
      "package a\ntype Order struct {\n\tID «int¦uint»\n}\n",
    ],
  ])("knows a plain class that %s lists", async (list, listText, file, text) => {
    const unchanged = [list, `«¦»${listText}`] as const;
    expect(await judge(databaseRule, unchanged, [file, text])).toMatchObject([{ file }]);
    expect(await judge(databaseRule, unchanged, [file, text.replace("Order", "Banner")])).toEqual([]);
  });

  it("judges unreadable and configured files by their paths", async () => {
    const changes = { "dump.sql": new Uint8Array([255, 254, 68, 0]), "store/a.txt": "a", "b.txt": "b" };
    const found = await violations(databaseRule, {}, changes, { gate: { "database-paths": ["store/"] } });
    expect(found.map(({ file }) => file)).toEqual(["dump.sql", "store/a.txt"]);
  });
});
