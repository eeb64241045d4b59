import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Words } from "../i18n/words";
import type { TableModel } from "../table/model";

/** The table that the components inside it are about. */
export const TableContext = createContext<TableModel | null>(null);

export const useTable = (): TableModel => useContext(TableContext) as TableModel;
export const useWords = (): Words => useTable().words;
