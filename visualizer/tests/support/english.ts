// Importing this gives `msg` the English catalogues, which a page would fetch.
import { ENGLISH, readCatalogues } from "../../../scripts/messages/catalogues.ts";
import { readersCatalogue } from "../../web/text/msg.ts";

for (const { text } of readCatalogues(ENGLISH)) readersCatalogue.add(text);
