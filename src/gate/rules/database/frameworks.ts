/** How to recognise a migration tool or an ORM in source text. Adding one takes an entry here. */
export interface Signature {
  readonly tool: string;
  readonly files: RegExp;
  /** Matches in the code that the tool reads. */
  readonly mark: RegExp;
  /** For a mark that other libraries share: the file must match this too. */
  readonly needs?: RegExp;
}

const PYTHON = /\.py$/;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const RUBY = /\.(rb|rake)$/;
const JVM = /\.(java|kt|scala|groovy)$/;
const DOTNET = /\.(cs|fs|vb)$/;
const PHP = /\.php$/;
const GO = /\.go$/;
const RUST = /\.rs$/;
const ELIXIR = /\.exs?$/;
const DATA = /\.(xml|ya?ml|json)$/;

function sign(tool: string, files: RegExp, mark: RegExp, needs?: RegExp): Signature {
  return { tool, files, mark: new RegExp(mark, "gm"), needs };
}

/** Files that hold a schema, seed data or a database, whatever is in them. */
export const SCHEMA_FILE =
  /(^|\/)(db\/(\w*schema\.rb|\w*structure\.sql|seeds\.rb|seeds\/.*)|database\/seed(er)?s\/.*|Schemafile|[^/]*\.(sqlite3?|edmx|dbml|dacpac|hbm\.xml|orm\.(xml|ya?ml))|[^/]*\.xcdatamodeld?\/.*|[VUR][\d._]*__[^/]*\.sql|[^/]*\.(up|down)\.\w*[sc]ql|drizzle\/meta\/.*)$/;

export const MIGRATION_FOLDER =
  /(^|\/)([\w.-]*[._-])?(migrations?|migrate|alembic|flyway|liquibase|changesets|db\/changelogs?|seeders)\//i;

/** The whole file is a migration, in whichever folder. */
export const MIGRATIONS: readonly Signature[] = [
  sign("Django", PYTHON, /\(\s*migrations\.Migration\s*\)/),
  sign("Alembic", PYTHON, /^down_revision\b|^from alembic import .{0,80}\bop\b/),
  sign(
    "yoyo, peewee-migrate or Aerich",
    PYTHON,
    /^from yoyo import .{0,80}\bstep\b|^def migrate\(migrator\b|^async def upgrade\(db\b/,
  ),
  sign("TypeORM", SCRIPT, /\bimplements MigrationInterface\b|\bup\(queryRunner\b/),
  sign("MikroORM", SCRIPT, /\bextends Migration\b/, /mikro-orm/),
  sign(
    "Knex, Sequelize, Kysely and the like",
    SCRIPT,
    /\bup\b[\s:=]{0,9}(async ?)?(function ?)?\(?\{? ?(knex|queryInterface|pgm|db|sequelize|context)\b/,
  ),
  sign(
    "Rails or Sequel",
    RUBY,
    /< ?(::)?(ActiveRecord|Sequel)::Migration\b|\bSequel\.migration\b|ActiveRecord::Schema\b/,
  ),
  sign(
    "Flyway, Liquibase or Room",
    JVM,
    /\b(BaseJavaMigration|CustomTaskChange|CustomSqlChange) ?[({]|\bimplements JavaMigration\b|@Change(Unit|Set)\b|: Migration\(\d/,
  ),
  sign(
    "Liquibase",
    /\.(xml|ya?ml|json|groovy)$/,
    /<databaseChangeLog\b|^\s{0,8}"?databaseChangeLog"?\s*[:{]|^[\s-]{0,8}changeSet:/,
  ),
  sign("Hibernate or Doctrine", DATA, /<(hibernate-mapping|doctrine-mapping|entity-mappings)\b/),
  sign("EF Core or FluentMigrator", DOTNET, /\bMigrationBuilder\b|\[Migration\(|: ?(DbMigration|ModelSnapshot)\b/),
  sign("Laravel, Doctrine or Phinx", PHP, /\bextends [\w\\]{0,60}(Migration|Seeder)\b/),
  sign(
    "goose and the like",
    GO,
    /\bgoose\.Add\w*Migration|\bgormigrate\.Migration\b|\b[mM]igrations\.(Must)?Register\w*\(/,
  ),
  sign("SeaORM", RUST, /\bimpl Migrat(ion|or)Trait\b/),
  sign("Ecto", ELIXIR, /\buse Ecto\.Migration\b/),
  sign("Fluent", /\.swift$/, /: (Async)?Migration\b/),
];

/** The class around the mark is a model; where there is none, the statement is. */
export const MODELS: readonly Signature[] = [
  sign(
    "Django",
    PYTHON,
    /\bmodels\.(Model\b|\w*Field\(|ForeignKey\()|\(Abstract(Base)?User\b|^ +db_table ?=/,
    /^(?![\s\S]*\b(keras|torchvision)\b)|\bdjango\b/,
  ),
  sign(
    "SQLAlchemy",
    PYTHON,
    /\b__table(name|_args)?__\b|\bMapped\[|\bmapped_column\(|\bdb\.(Model\b|Column\(|Table\()|\(DeclarativeBase\b/,
  ),
  sign(
    "SQLAlchemy",
    PYTHON,
    /\b(Column|Table|relationship|Index|UniqueConstraint)\(/,
    /sqlalchemy|\bColumn\((sa\.)?(Integer|String)\b/i,
  ),
  sign("SQLAlchemy", PYTHON, /\.map_imperatively\(/),
  sign("Django", /(^|\/)models(\/.*)?\.py$/, /^ +\w+ = (?!forms|serializers)[\w.]*\w(Field|ForeignKey)\(/),
  sign("SQLModel", PYTHON, /\(SQLModel\b|^class .{1,200}\btable ?= ?True/),
  sign(
    "Python ORM",
    PYTHON,
    /^ *class \w+\([\w., ]{0,80}\b(Model|Document|EmbeddedDocument|Entity)\b/,
    /^(from|import) (django\.db|peewee|playhouse|tortoise|mongoengine|beanie|pony|ormar|odmantic|pynamodb)\b/m,
  ),
  sign(
    "Python ORM",
    PYTHON,
    /= ?((pw|peewee|fields)\.)?(Char|Text|Int|Integer|BigInteger|Boolean|Date[Tt]ime|Date|Decimal|Auto|ForeignKey|ManyToMany)Field\(/,
    /^(from|import) (django\.db|peewee|playhouse|tortoise)\b/m,
  ),
  sign("Piccolo", PYTHON, /^ *class \w+\(Table\b/, /piccolo/),
  sign("Atlas", /\.hcl$/, /^(table|view|enum) "\w+" \{/),
  sign("Prisma", /\.prisma$/, /^\s{0,8}(model|enum|view|type|datasource) \w+/),
  sign(
    "TypeORM or MikroORM",
    SCRIPT,
    /@(\w*Entity|Embeddable|Primary\w*Column|PrimaryKey|\w*DateColumn|(One|Many)To(One|Many))\(|\bnew EntitySchema\b|\bdefineEntity\(/,
  ),
  sign(
    "ORM",
    SCRIPT,
    /@(Column|Table|Property|Schema|[pP]rop|column)\b/,
    /typeorm|sequelize|mikro-orm|mongoose|typegoose|lucid/,
  ),
  sign("Sequelize", SCRIPT, /\b[A-Z]\w*\.init\(|\.define\(/, /sequelize/i),
  sign("IndexedDB or Realm", SCRIPT, /\)\s*\.stores\(\{|\.(create|delete)ObjectStore\(|\bextends Realm\.Object\b/),
  sign("Sequelize", SCRIPT, /\b[sS]equelize\.define\b|\b(DataTypes|Sequelize)\.[A-Z]{3,}\b/),
  sign(
    "ORM",
    SCRIPT,
    /\bextends (\w+\.)?(Base)?Model\b|\.(belongsTo(Many)?|hasMany|hasOne)\(|\bModel\.extend\(/,
    /sequelize|objection|bookshelf|lucid|tableName/i,
  ),
  sign(
    "Drizzle",
    SCRIPT,
    /\b(pg|mysql|sqlite|singlestore)(Table|Enum|View|MaterializedView|Schema|Sequence)\(|\bdefineTable\(/,
  ),
  sign(
    "Drizzle",
    SCRIPT,
    /: (timestamp|date|text|varchar|uuid|\w*serial|\w*int(eger)?|boolean|jsonb?|numeric)\(/,
    /drizzle-orm\/\w+-core/,
  ),
  sign("Drizzle", SCRIPT, /\b(\w*[tT]able|relations)\(/, /drizzle-orm/),
  sign(
    "Mongoose",
    SCRIPT,
    /\bSchema(<.{1,200}>)?\(|[sS]chema\.(index|add|plugin)\(|\bmongoose\.model\b/,
    /mongoose|dynamoose/,
  ),
  sign(
    "ActiveRecord",
    RUBY,
    /< ?(::)?(\w*ApplicationRecord|ActiveRecord::Base)\b|^ *(belongs_to|has_many|has_one|has_and_belongs_to_many) :|\bself\.table_name ?=/,
    /^(?![\s\S]*Serializer\b)/,
  ),
  sign(
    "ActiveRecord",
    /(^|\/)app\/models\/.*\.rb$/,
    /^ *class [\w:]+ < (?!\w*Error|Struct|Data\b|ActiveSupport|ActiveModel)|^ *(default_scope|scope :|enum\b)/,
  ),
  sign("Sequel or Mongoid", RUBY, /< ?Sequel::Model\b|\binclude Mongoid::Document\b|< ROM::Relation\b/),
  sign(
    "JPA or Room",
    JVM,
    /@((jakarta|javax)\.persistence\.)?(Entity|MappedSuperclass|Embeddable|Column|ColumnInfo|DatabaseTable|TableName)\b/,
  ),
  sign(
    "ORM",
    JVM,
    /@(Table|Document|Database)\b|: ?(\w*IdTable|Table)\(|\bextends Table\[/,
    /springframework\.data|persistence|androidx\.room|exposed|slick/,
  ),
  sign(
    "EF Core",
    DOTNET,
    /: ?\w*DbContext\b|\bDbSet<|\bIEntityTypeConfiguration<|\bModelBuilder \w|: ?(Identity(User|Role)|ClassMap)\b|\[(Table|Column|ForeignKey|PrimaryKey|DatabaseGenerated)\(|\[(Key|Owned|Keyless)[\],]/,
  ),
  sign(
    "Eloquent",
    PHP,
    /\bextends [\w\\]{0,60}(Model|Authenticatable|Pivot|Eloquent|ActiveRecord)\b/,
    /Illuminate|Eloquent|yii\\|App\\Models/,
  ),
  sign("Eloquent", PHP, /\bprotected \$(table|fillable|guarded|casts)\b|\$this->(belongsTo(Many)?|hasMany|hasOne)\(/),
  sign("Doctrine", PHP, /[@[ ]ORM\\[A-Z]\w+[(\]\s]/),
  sign("Doctrine", PHP, /(#\[|@)(Entity|Column|Embeddable)\b/, /Doctrine|Cycle/),
  sign("Go ORM", GO, /\b(gorm\.Model|bun\.BaseModel)\s*(`|$)|[` ](gorm|xorm|bun|pg|orm|db):"|\) TableName\(\) string/),
  sign("ent", GO, /\bent\.Schema\b|\bmixin\.Schema\b|\(\) \[\](ent\.(Field|Edge|Index|Mixin)|schema\.Annotation)\b/),
  sign(
    "Diesel",
    RUST,
    /\b(diesel::table|joinable)! ?[({]|#\[diesel\(|#\[table_name\b|\b(Queryable|Insertable|AsChangeset)\b(?=[\w\s,:]{0,200}\)\])/,
  ),
  sign("Diesel", RUST, /^table! ?\{/, /->/),
  sign(
    "SeaORM or sqlx",
    RUST,
    /#\[(sea_orm|sqlx)\(|\b(DeriveEntityModel|DeriveRelation|FromRow)\b(?=[\w\s,:]{0,200}\)\])/,
  ),
  sign("Grails", /(^|\/)grails-app\/domain\//, /^class \w+/),
  sign("Ecto", ELIXIR, /^ *schema "\w+" do\b/),
  sign("ORM", /\.(swift|dart)$/, /@Model\b|@Field\(key:|: NSManagedObject\b|\bextends Table\b/),
];

/** The statement around the mark is DDL, or DML on many rows, without SQL. Saving one record is neither. */
export const WRITING_CALLS: readonly Signature[] = [
  sign(
    "Python ORM",
    PYTHON,
    /\.(create_all|drop_all|create_tables|drop_tables|generate_schemas)\b|\b(op|schema_editor|migrator)\.(add|drop|alter|create|delete|remove|rename)_\w+\(|__table__\.(create|drop)\(/,
  ),
  sign(
    "query builder",
    SCRIPT,
    /\.schema\s{0,40}\.(withSchema|(create|alter|drop|rename)[A-Z]\w+|table)\(|\b(queryInterface|queryRunner)\.(add|create|drop|remove|rename|change|bulk)(?!QueryBuilder)[A-Z]\w+\(/,
  ),
  sign(
    "ORM",
    SCRIPT,
    /\bsequelize\.(sync|drop)\(|\.sync\(\{ ?(force|alter)\b|\.(dropDatabase|dropCollection)\(|\bsynchronize: true\b/,
  ),
  sign(
    "ActiveRecord or Sequel",
    RUBY,
    /(?<!def )\b((create|drop|alter|rename|change)_table[!?]?|(add|remove|rename|change)_(column|index))[ (]+[:"']/,
  ),
  sign("EF Core", DOTNET, /\.Database\.(Ensure(Created|Deleted)|Migrate)(Async)?\(/),
  sign("Laravel", PHP, /\bSchema::(connection|create|table|drop\w*|rename)\(/),
  sign(
    "Go ORM",
    GO,
    /\.AutoMigrate\(|\.Migrator\(\)\.(Add|Create|Drop|Alter|Rename)|\.Schema\.Create\(|\.New(Create|Drop)Table\(/,
  ),
  sign("pandas or Spark", PYTHON, /\.(to_sql|to_gbq|write_database|saveAsTable|insertInto)\(/),
  sign("Django", PYTHON, /\.objects\b.{0,200}\.(delete|update|bulk_create|bulk_update)\(/),
  sign(
    "SQLAlchemy",
    PYTHON,
    /\.query\b.{0,200}\.(delete|update)\(|\bexecute\(\s{0,40}(\w+\.)?(insert|update|delete)\(/,
    /sqlalchemy|session/i,
  ),
  sign("MongoDB", PYTHON, /\.((delete|update)_many|(create|drop)_(index|collection)|drop_database)\(/, /mongo|motor/i),
  sign("MongoDB or Prisma", SCRIPT, /\.((delete|update)Many|(create|drop)Index)\(/, /mongo|prisma|\.collection\(/i),
  sign(
    "query builder",
    SCRIPT,
    /\bknex(\.table)?\([^()]{1,80}\)[^;]{0,300}?\.(insert|update|del|delete|truncate)\(|\.(insertInto|updateTable|deleteFrom)\(["'`]/,
  ),
  sign("Drizzle", SCRIPT, /\b(db|tx)\s{0,40}\.(insert|update|delete)\(/, /drizzle-orm/),
  sign("ActiveRecord", RUBY, /\.(delete|destroy|update|insert|upsert)_all\b/),
  sign("EF Core", DOTNET, /\.Execute(Delete|Update)(Async)?\(/),
  sign("Laravel", PHP, /\bDB::table\([^;]{1,300}?->(insert|update|upsert|delete|truncate)\(|::truncate\(\)/),
  sign(
    "jOOQ",
    JVM,
    /\.(insertInto|deleteFrom|mergeInto|update|truncate|(create|alter|drop)Table\w*)\(/,
    /\bjooq\b|DSLContext/,
  ),
  sign("query builder", GO, /\.(Insert|Update|Delete)\("\w+"\)/, /squirrel|goqu|\bsq\./),
  sign("Supabase", SCRIPT, /\.from\(["'`]\w+["'`]\)\s{0,40}\.(insert|update|upsert|delete)\(/),
  sign("Diesel", RUST, /\bdiesel::(insert_into|update|delete)\(/),
];

/** ORMs that map plain classes, which only a list in another file marks as models. */
export interface Registry {
  readonly tool: string;
  readonly files: RegExp;
  /** Matches a class that may be listed; the first group is its name. */
  readonly candidate: RegExp;
  /** Git pathspecs of the files that usually hold the list. */
  readonly listedIn: readonly string[];
  /** Text that such a file holds. */
  readonly hint: string;
  /** Matches the list, or one entry of it. */
  readonly entry: RegExp;
}

export const REGISTRIES: readonly Registry[] = [
  {
    tool: "EF Core",
    files: /\.cs$/,
    candidate: /\b(?:class|record) (\w+)(?=[\s\S]{0,2000}?\{\s*get;)/g,
    listedIn: ["*context*.cs", "*ctx.cs", "*db.cs", "*database*.cs", "*data/*.cs", "*persistence/*.cs"],
    hint: "DbContext",
    entry: /\b(?:DbSet|Entity)<[\w.]+>/g,
  },
  {
    tool: "GORM",
    files: /\.go$/,
    candidate: /^type ([A-Z]\w*) struct \{(?=[^}]{0,2000}?\b\w*ID\s)/gm,
    listedIn: [
      "*main.go",
      "*db.go",
      "*database.go",
      "*migrat*.go",
      "*store.go",
      "*models.go",
      "*setup.go",
      "*init.go",
      "*app.go",
      "*server.go",
      "*repo*.go",
      "*db/*.go",
      "*database/*.go",
      "*storage*.go",
    ],
    hint: "AutoMigrate(",
    entry: /\bAutoMigrate\([^)]{0,5000}\)/g,
  },
];
