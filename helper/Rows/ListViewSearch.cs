using System;
using System.Collections.Generic;
using System.Diagnostics;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Finds the rows of a standard list view by their first cell. Each method gives null where it cannot tell.</summary>
    internal static class ListViewSearch
    {
        private const int LVS_OWNERDATA = 0x1000;
        private const int LVFI_STRING = 0x2, LVFI_PARTIAL = 0x8;

        /// <summary>LVFINDINFOW, in 32-bit words, with room to spare in a 64-bit app.</summary>
        private const int InfoWords = 12;

        /// <summary>The time that a search leaves for the rest of its request.</summary>
        private const int SpareMs = 2 * WindowMessaging.AnswerMs;

        public static List<int> RowsWith(Window list, int count, string text, bool atStart, int limit, Call call)
        {
            if ((list.Style & LVS_OWNERDATA) == 0) return ByControl(list, text, atStart, limit, call);
            // A virtual list leaves the search to its app, which may ignore it, or give any one of several rows that are alike.
            return atStart ? null : ByFirstColumn(list, count, text, limit, call);
        }

        private static List<int> ByControl(Window list, string text, bool atStart, int limit, Call call)
        {
            var info = new int[InfoWords + (text.Length / 2) + 1];
            using (RemoteBuffer buffer = RemoteBuffer.For(list, info.Length * sizeof(int)))
            {
                if (buffer == null) return null;
                info[0] = atStart ? LVFI_STRING | LVFI_PARTIAL : LVFI_STRING;
                // psz follows the flags, aligned to its size.
                Buffer.BlockCopy(BitConverter.GetBytes(buffer.AddressOf(InfoWords)), 0, info, buffer.PointerBytes, buffer.PointerBytes);
                Buffer.BlockCopy(text.ToCharArray(), 0, info, InfoWords * sizeof(int), text.Length * sizeof(char));
                var rows = new List<int>();
                for (int last = -1, row; rows.Count < limit; last = row)
                {
                    call.ThrowIfCancelled();
                    row = buffer.Send(WindowMessage.LVM_FINDITEMW, last, info, RowSource.SearchMs);
                    if (row <= last) break;
                    rows.Add(row);
                }
                return rows;
            }
        }

        private static List<int> ByFirstColumn(Window list, int count, string text, int limit, Call call)
        {
            // A longer text is cut, but stays longer.
            int capacity = (text.Length + 4) & ~1;
            var pace = new BlockPace(1);
            var rows = new List<int>();
            for (int row = 0; row < count && rows.Count < limit;)
            {
                call.ThrowIfCancelled();
                Stopwatch clock = Stopwatch.StartNew();
                string[][] block = call.RemainingMs < SpareMs ? null : ListViewText.Read(list, row, Math.Min(pace.Rows, count - row), 1, capacity, call);
                if (block == null) return null;
                pace.Learn(clock);
                foreach (string[] cells in block)
                {
                    if (cells[0] == null) return null;
                    if (rows.Count < limit && text.Equals(cells[0], StringComparison.OrdinalIgnoreCase)) rows.Add(row);
                    row++;
                }
            }
            return rows;
        }
    }
}
