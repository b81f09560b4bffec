using System;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Asks a standard list view for the texts of many cells at once, and waits only for the last. The messages are posted: sent
    /// ones would also reach an app while it waits inside its handler for an earlier one.
    /// </summary>
    internal static class ListViewText
    {
        /// <summary>LVITEMW, in 32-bit words, with room to spare in a 64-bit app.</summary>
        private const int ItemWords = 24;
        private const int SubItemWord = 2;

        /// <summary>LVHITTESTINFO, whose flags are never all set.</summary>
        private const int HitTestWords = 6;
        private const int FlagsWord = 2;

        /// <summary>Two U+FFFF, which no text holds.</summary>
        private const int Unwritten = -1;

        /// <summary>Row by row, with null for a cell that the control did not write. Null if it cannot be asked in this way.</summary>
        /// <param name="capacity">An even number of characters, with the closing zero. A longer text is cut.</param>
        public static string[][] Read(Window list, int firstRow, int rows, int columns, int capacity, Call call)
        {
            int slotWords = ItemWords + (capacity / 2);
            int cells = rows * columns;
            int hitTest = cells * slotWords;
            var memory = new int[hitTest + HitTestWords];
            memory[hitTest + FlagsWord] = Unwritten;
            using (RemoteBuffer buffer = RemoteBuffer.For(list, memory.Length * sizeof(int)))
            {
                if (buffer == null) return null;
                // pszText follows five words, aligned to its size, and cchTextMax follows it.
                int pointerWords = buffer.PointerBytes / sizeof(int);
                int textWord = 4 + pointerWords;
                for (int cell = 0; cell < cells; cell++)
                {
                    int slot = cell * slotWords;
                    long text = buffer.AddressOf(slot + ItemWords);
                    memory[slot + SubItemWord] = cell % columns;
                    memory[slot + textWord] = unchecked((int)text);
                    if (pointerWords == 2) memory[slot + textWord + 1] = (int)(text >> 32);
                    memory[slot + textWord + pointerWords] = capacity;
                    memory[slot + ItemWords] = Unwritten;
                }
                Action post = () =>
                {
                    for (int cell = 0; cell < cells; cell++) list.Post(WindowMessage.LVM_GETITEMTEXTW, firstRow + (cell / columns), buffer.AddressOf(cell * slotWords));
                    // It always writes, and changes nothing.
                    list.Post(WindowMessage.LVM_HITTEST, 0, buffer.AddressOf(hitTest));
                };
                if (!buffer.Exchange(memory, post, hitTest + FlagsWord, call)) return null;
                return Enumerable.Range(0, rows)
                    .Select(row => Enumerable.Range(row * columns, columns).Select(cell => TextAt(memory, (cell * slotWords) + ItemWords, capacity)).ToArray())
                    .ToArray();
            }
        }

        private static string TextAt(int[] memory, int word, int capacity)
        {
            if (memory[word] == Unwritten) return null;
            var text = new char[capacity];
            Buffer.BlockCopy(memory, word * sizeof(int), text, 0, capacity * sizeof(char));
            int end = Array.IndexOf(text, '\0');
            return new string(text, 0, end < 0 ? capacity : end);
        }
    }
}
