using System;
using System.Collections.Generic;
using System.Globalization;

namespace DshComputer
{
    /// <summary>The contents of a range, in a few calls however large it is, and written alike in every locale.</summary>
    internal static class CellValues
    {
        /// <summary>By XlCVError.</summary>
        private static readonly Dictionary<int, string> Errors = new Dictionary<int, string>
        {
            { 2000, "#NULL!" }, { 2007, "#DIV/0!" }, { 2015, "#VALUE!" }, { 2023, "#REF!" }, { 2029, "#NAME?" },
            { 2036, "#NUM!" }, { 2042, "#N/A" }, { 2043, "#GETTING_DATA" }, { 2045, "#SPILL!" }, { 2050, "#CALC!" },
        };

        public static CellsResult Read(ObjectModel model, object range)
        {
            int top = Convert.ToInt32(model.Get(range, "Row"), null) - 1;
            int left = Convert.ToInt32(model.Get(range, "Column"), null) - 1;
            // Only Value tells a date from a number, but it rounds a currency, and fails on a number too large for its format.
            object values = model.Get(range, "Value2");
            object typed = model.TryGet(range, "Value");
            // Formula2 came with dynamic arrays. A protected sheet may withhold its formulas.
            object formulas = model.TryGet(range, "Formula2Local") ?? model.TryGet(range, "FormulaLocal");
            object relative = model.TryGet(range, "FormulaR1C1");
            var table = values as Array;
            var result = new CellsResult();
            for (int row = 0; row < (table == null ? 1 : table.GetLength(0)); row++)
            {
                for (int column = 0; column < (table == null ? 1 : table.GetLength(1)); column++)
                {
                    object value = At(values, row, column);
                    if (value == null) continue;
                    Cell cell = Describe(At(typed, row, column) as DateTime? ?? value);
                    cell.row = top + row;
                    cell.column = left + column;
                    // A text that merely starts with = is its own formula.
                    var formula = At(formulas, row, column) as string;
                    if (formula != null && formula.StartsWith("=", StringComparison.Ordinal) && !formula.Equals(value))
                    {
                        cell.formula = formula;
                        cell.relative = At(relative, row, column) as string;
                    }
                    result.cells.Add(cell);
                }
            }
            return result;
        }

        /// <summary>One cell comes as a plain value, and several as a table that counts from 1.</summary>
        private static object At(object values, int row, int column)
        {
            var table = values as Array;
            return table == null ? values : table.GetValue(table.GetLowerBound(0) + row, table.GetLowerBound(1) + column);
        }

        private static Cell Describe(object value)
        {
            if (value is string) return new Cell { kind = "text", value = (string)value };
            if (value is bool) return new Cell { kind = "boolean", value = (bool)value ? "TRUE" : "FALSE" };
            if (value is DateTime) return new Cell { kind = "date", value = Iso(((DateTime)value).AddMilliseconds(500)) };
            if (value is double) return new Cell { kind = "number", value = ((double)value).ToString("G15", CultureInfo.InvariantCulture) };
            // An error arrives as an HRESULT.
            string name;
            return new Cell { kind = "error", value = Errors.TryGetValue(Convert.ToInt32(value, null) & 0xFFFF, out name) ? name : "#ERROR!" };
        }

        private static string Iso(DateTime moment)
        {
            if (moment.ToOADate() < 1) return moment.ToString("HH:mm:ss", CultureInfo.InvariantCulture);
            return moment.ToString(moment.TimeOfDay.TotalSeconds < 1 ? "yyyy-MM-dd" : "yyyy-MM-dd'T'HH:mm:ss", CultureInfo.InvariantCulture);
        }
    }
}
