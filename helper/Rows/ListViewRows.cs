using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace DshComputer
{
    /// <summary>
    /// The rows of a standard list view in Details mode, by its own message and in blocks, where UI Automation takes a call for
    /// each. An app may tell UI Automation other texts, so the messages are used only if both agree on the first row read.
    /// </summary>
    internal sealed class ListViewRows : RowSource
    {
        /// <summary>A row with a longer text is read by itself.</summary>
        private const int MaxCapacity = 1024;
        private readonly Window list;
        private readonly GridRows grid;
        private readonly int end;
        private readonly BlockPace pace;
        private string[][] block = Array.Empty<string[]>();
        private int blockStart;
        private int capacity = 64;
        private bool? agrees;

        /// <param name="end">Rows from here on are read one at a time.</param>
        public ListViewRows(Window list, GridRows grid, int end)
        {
            this.list = list;
            this.grid = grid;
            this.end = Math.Min(end, grid.Count);
            pace = new BlockPace(grid.Columns);
        }

        public override int Count
        {
            get { return grid.Count; }
        }

        public static bool Handles(Window window)
        {
            const int LVS_TYPEMASK = 3, LVS_REPORT = 1;
            return ControlClass.BaseName(window) == "syslistview32" && (window.Style & LVS_TYPEMASK) == LVS_REPORT;
        }

        public override string[] Headers()
        {
            return grid.Headers();
        }

        public override string[] Cells(int row, Call call)
        {
            string[] byMessage = agrees == false ? null : ByMessage(row, call);
            if (agrees == true && byMessage != null) return byMessage;
            string[] cells = grid.Cells(row, call);
            // An empty row shows nothing of how they agree.
            if (byMessage == null || cells.Any(cell => cell.Length > 0)) agrees = byMessage != null && cells.SequenceEqual(byMessage);
            return cells;
        }

        public override void Reveal(int row, Call call)
        {
            grid.Reveal(row, call);
        }

        public override List<int> RowsWith(string text, bool atStart, int limit, Call call)
        {
            if (agrees == null && Count > 0) Cells(0, call);
            return agrees == true ? ListViewSearch.RowsWith(list, Count, text, atStart, limit, call) : null;
        }

        private string[] ByMessage(int row, Call call)
        {
            if (row < blockStart || row >= blockStart + block.Length) ReadBlock(row, call);
            string[] cells = block.ElementAtOrDefault(row - blockStart);
            for (int room = capacity; cells != null && MayBeCut(cells, room); room *= 4)
            {
                string[][] alone = ListViewText.Read(list, row, 1, grid.Columns, room * 4, call);
                cells = alone == null ? null : alone[0];
            }
            return cells == null || cells.Contains(null) ? null : cells;
        }

        private static bool MayBeCut(string[] cells, int room)
        {
            return cells.Any(text => text != null && text.Length >= room - 2);
        }

        private void ReadBlock(int first, Call call)
        {
            Stopwatch clock = Stopwatch.StartNew();
            blockStart = first;
            block = ListViewText.Read(list, first, Math.Max(1, Math.Min(pace.Rows, end - first)), grid.Columns, capacity, call) ?? Array.Empty<string[]>();
            if (capacity < MaxCapacity && block.Any(cells => MayBeCut(cells, capacity)))
            {
                capacity *= 4;
                ReadBlock(first, call);
                return;
            }
            pace.Learn(clock);
        }
    }
}
